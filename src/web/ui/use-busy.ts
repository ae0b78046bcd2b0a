import { useState } from 'react';

/** Whether a button's work is under way. The work must report its own failures. */
export function useBusy(): [busy: boolean, run: (work: Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);

  function run(work: Promise<unknown>): void {
    setBusy(true);
    void work.finally(() => setBusy(false));
  }

  return [busy, run];
}
