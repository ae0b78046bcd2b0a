import type { ComponentProps, ReactElement } from 'react';
import { Alert } from './alert.tsx';
import { Button } from './button.tsx';

interface RetryAlertProps extends Omit<ComponentProps<typeof Alert>, 'action'> {
  retryLabel?: string;
  onRetry: () => unknown;
}

/** Stands in the place of something that failed to load. */
export function RetryAlert({
  tone = 'danger',
  retryLabel = 'Try Again',
  onRetry,
  ...alert
}: RetryAlertProps): ReactElement {
  const retry = (
    <Button variant="secondary" size="sm" onClick={() => void onRetry()}>
      {retryLabel}
    </Button>
  );
  return <Alert {...alert} tone={tone} action={retry} />;
}
