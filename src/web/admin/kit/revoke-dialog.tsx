import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { toastSuccess } from './toast.ts';
import { useWrite } from './use-write.ts';

interface RevokeDialogProps {
  /** The name of what is revoked. */
  name: string;
  consequence: string;
  revoke: () => Promise<{ message: string }>;
  onClose: () => void;
}

export function RevokeDialog({
  name,
  consequence,
  revoke,
  onClose,
}: RevokeDialogProps): ReactElement {
  const revocation = useWrite(async () => {
    toastSuccess((await revoke()).message);
    onClose();
  });
  return (
    <ConfirmDialog
      open
      title={`Revoke ${name}`}
      description={consequence}
      confirmLabel="Revoke"
      busy={revocation.isPending}
      onConfirm={() => revocation.mutate()}
      onCancel={onClose}
    >
      {revocation.error && <Alert tone="danger">{messageOf(revocation.error)}</Alert>}
    </ConfirmDialog>
  );
}
