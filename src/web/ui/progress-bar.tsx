import type { ReactElement } from 'react';

interface ProgressBarProps {
  label: string;
  /** From 0 to 100. */
  value: number;
  className?: string;
}

export function ProgressBar({ label, value, className }: ProgressBarProps): ReactElement {
  const percent = Math.round(Math.min(100, Math.max(0, value)));
  return (
    <div className={className}>
      <div aria-hidden className="mb-1.5 flex justify-between gap-4 text-xs text-muted">
        <span className="truncate">{label}</span>
        <span className="tabular-nums">{percent}%</span>
      </div>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className="h-1.5 overflow-hidden rounded-full bg-divider"
      >
        <div
          className="h-full origin-left bg-primary transition-transform"
          style={{ transform: `scaleX(${percent / 100})` }}
        />
      </div>
    </div>
  );
}
