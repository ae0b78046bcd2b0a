import { createLink } from '@tanstack/react-router';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { classNames } from '#web/ui/class-names.ts';

interface IconLook {
  icon: LucideIcon;
  /** The accessible name and the tooltip. */
  label: string;
  danger?: boolean;
}

function iconClass(danger = false, className?: string): string {
  return classNames(
    'inline-grid size-8 shrink-0 place-items-center rounded-lg text-muted transition-colors disabled:pointer-events-none disabled:opacity-35 aria-disabled:cursor-not-allowed aria-disabled:opacity-35 aria-pressed:bg-link/10 aria-pressed:text-link',
    danger ? 'hover:bg-danger/8 hover:text-danger' : 'hover:bg-raised hover:text-ink',
    className,
  );
}

export function IconButton({
  icon: Icon,
  label,
  danger,
  className,
  ...rest
}: IconLook & ComponentProps<'button'>): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={iconClass(danger, className)}
      {...rest}
    >
      <Icon className="size-4" />
    </button>
  );
}

/** For an address outside the admin. */
export function IconAnchor({
  icon: Icon,
  label,
  danger,
  className,
  ...rest
}: IconLook & ComponentProps<'a'>): ReactElement {
  return (
    <a aria-label={label} title={label} className={iconClass(danger, className)} {...rest}>
      <Icon className="size-4" />
    </a>
  );
}

export const IconLink = createLink(IconAnchor);
