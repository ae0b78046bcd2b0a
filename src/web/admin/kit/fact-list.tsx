import type { ReactElement, ReactNode } from 'react';

/** Read-only values, by their labels. */
export function FactList({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  return (
    <dl className="divide-y text-sm">
      {Object.entries(facts).map(([label, value]) => (
        <div key={label} className="flex min-h-10 items-center justify-between gap-6 py-2">
          <dt className="shrink-0 text-muted">{label}</dt>
          <dd className="min-w-0 text-right font-medium tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
