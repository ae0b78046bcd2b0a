import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';

interface PanelProps extends ComponentProps<'section'> {
  title?: string;
  description?: string;
  /** Sits opposite the title. */
  action?: ReactNode;
  /** Drops the padding, for a table or list that runs from edge to edge. */
  flush?: boolean;
}

export function Panel({
  title,
  description,
  action,
  flush = false,
  className,
  children,
  ...rest
}: PanelProps): ReactElement {
  return (
    <section
      className={classNames('rounded-xl border bg-surface', !flush && 'p-5 sm:p-6', className)}
      {...rest}
    >
      {title && (
        <div
          className={classNames(
            'flex items-start justify-between gap-4',
            flush ? 'border-b px-5 py-4' : 'mb-5',
          )}
        >
          <div className="min-w-0">
            <h2 className="font-semibold">{title}</h2>
            {description && <p className="mt-1 text-sm text-muted">{description}</p>}
          </div>
          {action}
        </div>
      )}
      {children}
    </section>
  );
}
