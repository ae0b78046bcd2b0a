import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** `h1` when the state is the whole page. */
  heading?: 'h1' | 'h2' | 'h3';
  action?: ReactNode;
  className?: string;
  /** One sentence. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  heading: Heading = 'h2',
  action,
  className,
  children,
}: EmptyStateProps): ReactElement {
  return (
    <div
      className={classNames(
        'flex flex-col items-center rounded-xl border border-dashed px-6 py-16 text-center',
        className,
      )}
    >
      {Icon && (
        <span className="mb-5 grid size-12 place-items-center rounded-xl border bg-raised text-muted">
          <Icon className="size-5" />
        </span>
      )}
      <Heading className="text-xl font-semibold tracking-tight">{title}</Heading>
      {children && <p className="mt-2 max-w-md text-balance text-muted">{children}</p>}
      {action && <div className="mt-6 flex flex-wrap justify-center gap-3">{action}</div>}
    </div>
  );
}
