import type { Destination } from './import.ts';

/** The API takes a megabyte of JSON. */
const BYTES_PER_BATCH = 900_000;
const RETRY_WAITS_MS = [500, 1000, 2000, 4000, 8000, 15_000];

interface Progress {
  done: number;
  total: number;
}

export interface Watcher {
  /** Aborting stops the work between two batches. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** A call failed, and is about to be repeated. */
  onRetry?: () => void;
}

/** As many of the first entries as one request takes. */
export function fitting<Entry>(entries: Entry[]): Entry[] {
  const { length: bytes } = new TextEncoder().encode(JSON.stringify(entries));
  if (bytes <= BYTES_PER_BATCH || entries.length === 1) return entries;
  return fitting(entries.slice(0, Math.ceil(entries.length / 2)));
}

/** Rides out about half a minute without a connection. */
export async function retrying<Result>(
  destination: Destination,
  { signal, onRetry }: Watcher,
  call: () => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; ; attempt += 1) {
    signal?.throwIfAborted();
    try {
      return await call();
    } catch (error) {
      const wait = RETRY_WAITS_MS[attempt];
      if (wait === undefined || !destination.isTransient(error)) throw error;
      onRetry?.();
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
