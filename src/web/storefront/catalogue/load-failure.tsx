import type { ReactElement, ReactNode } from 'react';
import { Button } from '#web/ui/button.tsx';

interface LoadFailureProps {
  title: string;
  children: ReactNode;
}

/** It must be in the page before the network fails, so it does without the weight of `Alert`. */
export function LoadFailure({ title, children }: LoadFailureProps): ReactElement {
  return (
    <div role="alert" className="mb-6 rounded-lg border border-danger/30 bg-danger/8 p-4 text-sm">
      <p className="font-semibold">{title}</p>
      <div className="mt-1 mb-3">{children}</div>
      <Button variant="secondary" size="sm" onClick={() => location.reload()}>
        Try Again
      </Button>
    </div>
  );
}
