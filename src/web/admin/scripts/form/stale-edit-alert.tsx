import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { toastFailure, toastSuccess } from '../../kit/toast.ts';
import { fetchScript } from '../queries.ts';

interface StaleEditAlertProps {
  id: string;
  onLoaded: (latest: AdminScript) => void;
}

export function StaleEditAlert({ id, onLoaded }: StaleEditAlertProps): ReactElement {
  const reload = useMutation({ mutationFn: () => fetchScript(id) });

  function loadLatest(): void {
    reload.mutate(undefined, {
      onSuccess: (latest) => {
        onLoaded(latest);
        toastSuccess('Latest version loaded. Check it, then save again.');
      },
      onError: (error) => toastFailure(error, 'Failed to load script data'),
    });
  }

  return (
    <Alert
      tone="danger"
      title="Not saved: someone else changed this script after you opened it"
      action={
        <Button variant="secondary" size="sm" busy={reload.isPending} onClick={loadLatest}>
          Load Latest Version
        </Button>
      }
    >
      The fields that you edited will keep what you typed, and the others will take their changes.
    </Alert>
  );
}
