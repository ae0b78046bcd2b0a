import type { BulkWorker } from '#server/bulk.ts';

export interface BackgroundHost extends AsyncDisposable {
  handle(request: Request): Response;
  /** Waits for the runs under way, and for those that they start. */
  idle(): Promise<void>;
}

/** Answers 202 and then runs the function, as Netlify does. Disposal asks each run to stop. */
export function hostBackgroundFunction(work: BulkWorker): BackgroundHost {
  const stopping = new AbortController();
  const running = new Set<Promise<unknown>>();

  async function idle(): Promise<void> {
    while (running.size > 0) await Promise.all(running);
  }

  return {
    idle,
    handle({ url, method, headers }) {
      const run = work(new Request(url, { method, headers }), stopping.signal)
        .catch(console.error)
        .finally(() => running.delete(run));
      running.add(run);
      return new Response(null, { status: 202 });
    },
    [Symbol.asyncDispose]() {
      stopping.abort();
      return idle();
    },
  };
}
