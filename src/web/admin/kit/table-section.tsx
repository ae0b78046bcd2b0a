import { type ReactElement, type ReactNode, useId } from 'react';

interface TableSectionProps {
  title: string;
  /** Sits opposite the title. */
  action?: ReactNode;
  children: ReactNode;
}

/** Heads one of several tables on a screen. */
export function TableSection({ title, action, children }: TableSectionProps): ReactElement {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className="min-w-0">
      <div className="mb-2 flex min-h-8 items-center justify-between gap-4 text-sm">
        <h2 id={titleId} className="text-base font-semibold">
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function NoRows({ children }: { children: string }): ReactElement {
  return (
    <p className="rounded-xl border border-dashed px-6 py-8 text-center text-sm text-muted">
      {children}
    </p>
  );
}
