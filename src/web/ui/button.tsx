import type { ComponentProps, ReactElement } from 'react';
import { classNames } from './class-names.ts';
import { Spinner } from './spinner.tsx';

const BASE =
  'inline-flex shrink-0 items-center justify-center gap-2 rounded-lg border font-medium whitespace-nowrap transition-colors select-none disabled:cursor-not-allowed disabled:opacity-50 aria-disabled:cursor-not-allowed [&_svg]:size-4 [&_svg]:shrink-0';

const VARIANTS = {
  primary: 'border-transparent bg-primary text-white hover:bg-primary-hover',
  secondary: 'border-control/50 bg-raised text-ink hover:border-control hover:bg-divider',
  ghost: 'border-transparent text-muted hover:bg-raised hover:text-ink',
  danger: 'border-transparent bg-danger text-canvas hover:bg-danger/90',
};

const SIZES = { sm: 'h-8 px-3 text-sm', md: 'h-10 px-4 text-sm', lg: 'h-12 px-5 text-base' };

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({
  variant = 'primary',
  size = 'md',
  className,
}: ButtonLook = {}): string {
  return classNames(BASE, VARIANTS[variant], SIZES[size], className);
}

interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  /** Shows a spinner and ignores presses, but keeps the focus that `disabled` would drop. */
  busy?: boolean;
}

export function Button({
  variant,
  size,
  className,
  busy = false,
  onClick,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      className={buttonClass({ variant, size, className })}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  className,
  ...rest
}: ComponentProps<'a'> & ButtonLook): ReactElement {
  return <a className={buttonClass({ variant, size, className })} {...rest} />;
}
