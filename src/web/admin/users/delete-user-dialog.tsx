import type { ReactElement } from 'react';
import type { AdminUserSummary } from '#domain/users/admin-user.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { leaveSession, useAuth } from '#web/api/session.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { nameOf } from './user-labels.tsx';

interface DeleteUserDialogProps {
  user: AdminUserSummary;
  /** Awaited before the screen is read again, so that it can leave a page that is gone. */
  onDeleted: () => unknown;
  onCancel: () => void;
}

export function DeleteUserDialog({
  user,
  onDeleted,
  onCancel,
}: DeleteUserDialogProps): ReactElement {
  const isSelf = useAuth().user?.id === user.id;
  const deletion = useWrite(async () => {
    const { message } = await apiReply('DELETE /admin/users/{id}', { params: { id: user.id } });
    toastSuccess(message);
    if (isSelf) leaveSession();
    else await onDeleted();
  });

  return (
    <ConfirmDialog
      open
      title="Delete User Account"
      description={
        <>
          All data of <strong className="wrap-anywhere text-ink">{nameOf(user)}</strong> will be
          deleted, including their licences and their access to their purchases. The amounts of
          their orders stay in the books without their name, and issued invoices are kept. This
          action cannot be undone.
        </>
      }
      confirmLabel="Delete"
      busy={deletion.isPending}
      onConfirm={() => deletion.mutate()}
      onCancel={onCancel}
    >
      {deletion.error && (
        <Alert tone="danger">Failed to delete user: {messageOf(deletion.error)}</Alert>
      )}
    </ConfirmDialog>
  );
}
