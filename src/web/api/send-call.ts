import type { Success } from '#domain/api/envelope.ts';
import { networkFailure } from './api-failure.ts';
import {
  addressOf,
  type Call,
  headersFor,
  isRepeatable,
  isTransient,
  RETRY_WAITS_MS,
  TIME_OUT_MS,
} from './call-rules.ts';
import { readReply } from './read-reply.ts';

export interface CallOptions {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** False for callers that keep a retry schedule of their own. */
  retry?: boolean;
}

async function exchange(
  call: Call,
  token: string | null,
  signal?: AbortSignal,
): Promise<{ status: number; text: string }> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, TIME_OUT_MS);
  signal?.addEventListener('abort', abort);

  const { method, url } = addressOf(call);
  try {
    const response = await fetch(url, {
      method,
      headers: { ...headersFor(token), ...(call.body && { 'Content-Type': 'application/json' }) },
      body: call.body && JSON.stringify(call.body),
      signal: controller.signal,
    });
    return { status: response.status, text: await response.text() };
  } catch (cause) {
    signal?.throwIfAborted();
    throw networkFailure(cause);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}

/** Sends one call, and repeats it after a passing fault where that is safe. */
export async function sendCall<Data>(
  call: Call,
  token: string | null,
  { signal, retry = true }: CallOptions = {},
): Promise<Success<Data>> {
  const waits = retry && isRepeatable(call) ? [...RETRY_WAITS_MS] : [];
  for (;;) {
    try {
      const { status, text } = await exchange(call, token, signal);
      return readReply<Data>(status, text);
    } catch (error) {
      const wait = waits.shift();
      if (wait === undefined || !isTransient(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}
