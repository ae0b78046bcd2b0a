import { type ReactElement, useEffect, useState } from 'react';

interface AutoRedirectProps {
  to: string;
  /** Completes "Redirecting to …". */
  place: string;
  seconds: number;
  onStop?: () => void;
}

/** Counts down and leaves, replacing this page in the history. The reader can call it off. */
export function AutoRedirect({ to, place, seconds, onStop }: AutoRedirectProps): ReactElement {
  const [left, setLeft] = useState(seconds);
  const [stopped, setStopped] = useState(false);

  useEffect(() => {
    if (stopped) return;
    const ticks = setInterval(() => setLeft((count) => Math.max(1, count - 1)), 1000);
    const departure = setTimeout(() => location.replace(to), seconds * 1000);
    return () => {
      clearInterval(ticks);
      clearTimeout(departure);
    };
  }, [to, seconds, stopped]);

  function stop(): void {
    setStopped(true);
    onStop?.();
  }

  if (stopped) return <p role="status">Automatic redirect stopped.</p>;
  return (
    <p className="flex flex-wrap items-center justify-center gap-x-2">
      <span role="timer" className="tabular-nums">
        Redirecting to {place} in {left} {left === 1 ? 'second' : 'seconds'}...
      </span>
      <button type="button" onClick={stop} className="min-h-6 inline-link">
        Stay here
      </button>
    </p>
  );
}
