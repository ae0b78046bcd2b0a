import { TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';

interface LoadFailureProps {
  title: string;
  detail: string;
  retryLabel?: string;
  onRetry: () => unknown;
  /** Another way out, beside the retry. */
  children?: ReactNode;
}

export function LoadFailure({
  title,
  detail,
  retryLabel = 'Try Again',
  onRetry,
  children,
}: LoadFailureProps): ReactElement {
  return (
    <div role="alert">
      <EmptyState
        icon={TriangleAlert}
        title={title}
        action={
          <>
            <Button onClick={() => void onRetry()}>{retryLabel}</Button>
            {children}
          </>
        }
      >
        {detail}
      </EmptyState>
    </div>
  );
}
