import type { ReactElement, ReactNode } from 'react';

export interface BarEntry {
  id: string;
  label: ReactNode;
  value: number;
  /** The value in words. */
  text: string;
}

interface BarListProps {
  entries: BarEntry[];
  /** What a full bar stands for. */
  whole: number;
  empty: string;
}

export function BarList({ entries, whole, empty }: BarListProps): ReactElement {
  if (whole === 0) return <p className="py-10 text-center text-sm text-muted">{empty}</p>;
  return (
    <ol className="space-y-4 text-sm">
      {entries.map(({ id, label, value, text }) => (
        <li key={id}>
          <div className="flex h-6 items-center justify-between gap-4">
            <span className="flex min-w-0 items-center gap-2 font-medium">{label}</span>
            <span className="shrink-0 text-muted tabular-nums">{text}</span>
          </div>
          <div className="mt-1 h-1.5 rounded-full bg-raised">
            <div
              className="h-full rounded-full bg-primary"
              style={{ width: `${(value / whole) * 100}%` }}
            />
          </div>
        </li>
      ))}
    </ol>
  );
}
