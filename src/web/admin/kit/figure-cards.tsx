import type { ReactElement } from 'react';
import { Skeleton } from '#web/ui/skeleton.tsx';

export interface Figure<Data> {
  label: string;
  value: (data: Data) => string;
  note: (data: Data) => string;
}

interface FigureCardsProps<Data> {
  figures: readonly Figure<Data>[];
  /** Undefined while loading. */
  data: Data | undefined;
}

export function FigureCards<Data>({ figures, data }: FigureCardsProps<Data>): ReactElement {
  return (
    <div aria-busy={!data} className="grid grid-cols-2 gap-3 sm:gap-4 xl:grid-cols-4">
      {figures.map(({ label, value, note }) => (
        <section key={label} aria-label={label} className="rounded-xl border bg-surface p-4 sm:p-5">
          <h2 className="text-sm text-muted">{label}</h2>
          <p className="mt-1 text-xl/8 font-semibold tracking-tight wrap-anywhere tabular-nums sm:text-2xl/8">
            {data ? value(data) : <Skeleton className="h-8 w-24" />}
          </p>
          <p className="mt-1 text-xs text-muted tabular-nums">
            {data ? note(data) : <Skeleton className="h-4 w-28" />}
          </p>
        </section>
      ))}
    </div>
  );
}
