import { type ReactElement, useEffect, useState } from 'react';
import { Alert } from '#web/ui/alert.tsx';

const COUNTDOWN_SECONDS = 3;
const FALLBACK_SECONDS = COUNTDOWN_SECONDS + 1;
const TICK_MS = 1000;

/** Leaves for the pay page after a countdown, and once more if the browser is still here. */
export function Departure({ url }: { url: string }): ReactElement {
  const [elapsed, setElapsed] = useState(0);
  const [isStopped, setIsStopped] = useState(false);
  const left = Math.max(1, COUNTDOWN_SECONDS - elapsed);

  useEffect(() => {
    if (isStopped) return;
    const ticks = setInterval(() => setElapsed((seconds) => seconds + 1), TICK_MS);
    const departures = [COUNTDOWN_SECONDS, FALLBACK_SECONDS].map((seconds) =>
      setTimeout(() => location.replace(url), seconds * TICK_MS),
    );
    return () => {
      clearInterval(ticks);
      departures.forEach(clearTimeout);
    };
  }, [isStopped, url]);

  function toggle(): void {
    setIsStopped(!isStopped);
    setElapsed(0);
  }

  return elapsed > FALLBACK_SECONDS ? (
    <Alert tone="warning">
      Automatic redirect failed. Please click the button below to proceed to payment.
    </Alert>
  ) : (
    <p className="flex flex-wrap items-center justify-center gap-x-2 text-muted">
      <span role="timer" className="tabular-nums">
        {isStopped
          ? 'Automatic redirect stopped.'
          : `Redirecting in ${left} ${left === 1 ? 'second' : 'seconds'}...`}
      </span>
      <button type="button" onClick={toggle} className="min-h-6 inline-link">
        {isStopped ? 'Resume automatic redirect' : 'Stop automatic redirect'}
      </button>
    </p>
  );
}
