import type { ReactElement } from 'react';
import { classNames } from './class-names.ts';

const SIZES = { sm: 'size-4 border-2', md: 'size-6 border-2', lg: 'size-8 border-3' };

interface SpinnerProps {
  /** Announced to screen readers. Leave it out when text beside the spinner says the same. */
  label?: string;
  size?: keyof typeof SIZES;
  className?: string;
}

export function Spinner({ label, size = 'sm', className }: SpinnerProps): ReactElement {
  return (
    <span
      {...(label ? { role: 'status', 'aria-label': label } : { 'aria-hidden': true })}
      className={classNames(
        'inline-block shrink-0 animate-spin rounded-full border-current border-r-transparent',
        SIZES[size],
        className,
      )}
    />
  );
}
