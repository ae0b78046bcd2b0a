import type { ReactElement } from 'react';
import { classNames } from './class-names.ts';

/** Holds the place of content that is loading. Give it that content's size. */
export function Skeleton({ className }: { className?: string }): ReactElement {
  return (
    <span
      aria-hidden
      className={classNames('block animate-pulse rounded-lg bg-raised', className)}
    />
  );
}
