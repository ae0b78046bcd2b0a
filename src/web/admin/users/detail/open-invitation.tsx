import type { ReactElement } from 'react';
import { apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { toastFailure, toastSuccess } from '../../kit/toast.ts';
import { useWrite } from '../../kit/use-write.ts';

export function OpenInvitation({ userId }: { userId: string }): ReactElement {
  const resend = useWrite(() =>
    apiReply('POST /admin/users/{id}/invitation', { params: { id: userId } }),
  );
  const send = (): void =>
    resend.mutate(undefined, {
      onSuccess: ({ message }) => toastSuccess(message),
      onError: (error) => toastFailure(error, 'Failed to send the invitation'),
    });

  return (
    <Alert
      action={
        <Button variant="secondary" size="sm" busy={resend.isPending} onClick={send}>
          Resend Invitation
        </Button>
      }
    >
      This user was invited, and has not chosen a password yet.
    </Alert>
  );
}
