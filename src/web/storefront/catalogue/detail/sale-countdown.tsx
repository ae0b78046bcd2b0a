import { type ReactElement, useSyncExternalStore } from 'react';

const UNITS = [
  { name: 'days', seconds: 86_400, wrapsAt: Infinity },
  { name: 'hours', seconds: 3600, wrapsAt: 24 },
  { name: 'minutes', seconds: 60, wrapsAt: 60 },
  { name: 'seconds', seconds: 1, wrapsAt: 60 },
];

function everySecond(tick: () => void): () => void {
  const timer = setInterval(tick, 1000);
  return () => clearInterval(timer);
}

export function SaleCountdown({ endsAt }: { endsAt: string }): ReactElement {
  const secondsLeft = useSyncExternalStore(
    everySecond,
    () => Math.max(0, Math.ceil((Date.parse(endsAt) - Date.now()) / 1000)),
    () => null,
  );

  return (
    <div
      role="timer"
      className="rounded-lg border border-warning/25 bg-warning/8 p-3 noscript:hidden"
    >
      <p className="text-center text-sm font-medium text-warning">Limited Time Offer!</p>
      <div className="mt-2 grid grid-cols-4 divide-x divide-warning/20 text-center text-xs text-muted">
        {UNITS.map(({ name, seconds, wrapsAt }) => (
          <p key={name}>
            <span className="block text-xl font-semibold text-ink tabular-nums">
              {secondsLeft === null
                ? '--'
                : String(Math.floor(secondsLeft / seconds) % wrapsAt).padStart(2, '0')}
            </span>{' '}
            {name}
          </p>
        ))}
      </div>
    </div>
  );
}
