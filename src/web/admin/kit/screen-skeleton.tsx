import type { ReactElement } from 'react';
import { Skeleton } from '#web/ui/skeleton.tsx';

/** Holds a screen's place while its code arrives. */
export function ScreenSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading">
      <Skeleton className="h-8 w-56" />
      <Skeleton className="mt-2 h-4 w-72" />
      <Skeleton className="mt-6 h-96" />
    </div>
  );
}
