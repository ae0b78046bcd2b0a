import { setTimeout as sleep } from 'node:timers/promises';

const PAUSE_MS = 2000;

/** Stands in for Netlify's scheduler. Each run waits for the one before it, and so does disposal. */
export function startJobTimer(
  runJobs: () => Promise<void>,
  report: (line: string) => void,
): AsyncDisposable {
  const stopping = new AbortController();
  let lastFailure: string | undefined;

  async function loop(): Promise<void> {
    while (!stopping.signal.aborted) {
      try {
        await runJobs();
        lastFailure = undefined;
      } catch (error) {
        // A lasting fault would otherwise fill the terminal.
        if (String(error) !== lastFailure) report(`The scheduled jobs failed: ${String(error)}`);
        lastFailure = String(error);
      }
      await sleep(PAUSE_MS, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  const running = loop();
  return {
    async [Symbol.asyncDispose]() {
      stopping.abort();
      await running;
    },
  };
}
