import type { ReactElement, ReactNode } from 'react';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';

interface LoadFailureProps {
  title: string;
  children: ReactNode;
}

export function LoadFailure({ title, children }: LoadFailureProps): ReactElement {
  return (
    <Alert
      tone="danger"
      title={title}
      className="mb-6"
      action={
        <Button variant="secondary" size="sm" onClick={() => location.reload()}>
          Try Again
        </Button>
      }
    >
      {children}
    </Alert>
  );
}
