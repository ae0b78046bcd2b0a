import type { ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';

const TONES = {
  neutral: 'border-divider bg-raised text-muted',
  primary: 'border-link/25 bg-link/8 text-link',
  success: 'border-success/25 bg-success/8 text-success',
  warning: 'border-warning/25 bg-warning/8 text-warning',
  danger: 'border-danger/25 bg-danger/8 text-danger',
  info: 'border-info/25 bg-info/8 text-info',
};

export type BadgeTone = keyof typeof TONES;

interface BadgeProps {
  tone?: BadgeTone;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', className, children }: BadgeProps): ReactElement {
  return (
    <span
      className={classNames(
        'inline-flex h-6 items-center gap-1 rounded-md border px-2 text-xs font-medium whitespace-nowrap [&_svg]:size-3',
        TONES[tone],
        className,
      )}
    >
      {children}
    </span>
  );
}
