import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';

const TONES = {
  info: { Icon: Info, colours: 'border-info/30 bg-info/8 text-info' },
  success: { Icon: CircleCheck, colours: 'border-success/30 bg-success/8 text-success' },
  warning: { Icon: TriangleAlert, colours: 'border-warning/30 bg-warning/8 text-warning' },
  danger: { Icon: CircleAlert, colours: 'border-danger/30 bg-danger/8 text-danger' },
};

interface AlertProps {
  tone?: keyof typeof TONES;
  title?: string;
  /** A button or link that resolves the matter. */
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Alert({
  tone = 'info',
  title,
  action,
  className,
  children,
}: AlertProps): ReactElement {
  const { Icon, colours } = TONES[tone];
  return (
    <div
      role={tone === 'danger' ? 'alert' : 'status'}
      className={classNames(
        'flex gap-3 rounded-lg border p-4 text-left text-sm',
        colours,
        className,
      )}
    >
      <Icon className="mt-0.5 size-4 shrink-0" />
      <div className="min-w-0 flex-1 space-y-1 text-ink">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div>{children}</div>}
        {action && <div className="flex flex-wrap gap-2 pt-2">{action}</div>}
      </div>
    </div>
  );
}
