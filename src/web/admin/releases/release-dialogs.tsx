import { type ReactElement, useState } from 'react';
import type { AdminRelease, ReleaseHistory } from '#domain/releases/release.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { needsValuesOf, toNeeds } from './needs-values.ts';
import { type Notes, NotesFields } from './notes-fields.tsx';
import { refusalFrom } from './refusal.ts';

interface ReleaseDialogProps {
  history: ReleaseHistory;
  release: AdminRelease;
  onClose: () => void;
}

interface Confirmation {
  error: Error | null;
  dialog: { open: true; busy: boolean; onConfirm: () => void; onCancel: () => void };
}

function useConfirmation(
  { history, release, onClose }: ReleaseDialogProps,
  outcome: string,
  write: (params: { id: string; releaseId: string }) => Promise<unknown>,
): Confirmation {
  const { mutate, error, isPending } = useWrite(write);
  const onSuccess = (): void => {
    toastSuccess(`Version ${release.version} ${outcome}`);
    onClose();
  };
  const onConfirm = (): void =>
    mutate({ id: history.script.id, releaseId: release.id }, { onSuccess });
  return { error, dialog: { open: true, busy: isPending, onConfirm, onCancel: onClose } };
}

export function CorrectDialog(props: ReleaseDialogProps): ReactElement {
  const { version, changelog, needs, is_security_fix } = props.release;
  const [notes, setNotes] = useState<Notes>({
    changelog,
    is_security_fix,
    needs: needsValuesOf(needs),
  });
  const { error, dialog } = useConfirmation(props, 'updated', (params) => {
    const body = { ...notes, needs: toNeeds(notes.needs) };
    return api('PUT /admin/scripts/{id}/releases/{releaseId}', { params, body });
  });
  const refusal = error ? refusalFrom(error, 'Failed to update the release') : {};

  return (
    <ConfirmDialog
      {...dialog}
      wide
      title={`Edit ${version}`}
      description="The file stays as it is, and owners are not mailed again."
      confirmLabel="Save"
      variant="primary"
    >
      <NotesFields
        notes={notes}
        problems={refusal}
        onChange={(change) => setNotes({ ...notes, ...change })}
      />
      {refusal.form && <Alert tone="danger">{refusal.form}</Alert>}
    </ConfirmDialog>
  );
}

export function WithdrawDialog(props: ReleaseDialogProps): ReactElement {
  const { history, release } = props;
  const [reason, setReason] = useState('');
  const { error, dialog } = useConfirmation(props, 'withdrawn', (params) =>
    api('POST /admin/scripts/{id}/releases/{releaseId}/withdraw', { params, body: { reason } }),
  );
  const isLast = history.releases.every(({ id, withdrawn }) => withdrawn || id === release.id);
  const successor = release.is_current && !isLast ? ' Another release takes its place.' : '';

  return (
    <ConfirmDialog
      {...dialog}
      title={`Withdraw ${release.version}`}
      description={`Nobody can download it until you restore it.${successor}`}
      confirmLabel="Withdraw"
    >
      {isLast && (
        <Alert tone="warning">
          This is the only release on offer. Owners will have nothing to download, and the script
          comes off sale.
        </Alert>
      )}
      <TextField
        label="Reason"
        required
        autoComplete="off"
        hint="Shoppers do not see it."
        error={error ? messageOf(error, 'Failed to withdraw the release') : undefined}
        value={reason}
        onChange={({ target }) => setReason(target.value)}
      />
    </ConfirmDialog>
  );
}

export function RestoreDialog(props: ReleaseDialogProps): ReactElement {
  const { error, dialog } = useConfirmation(props, 'restored', (params) =>
    api('POST /admin/scripts/{id}/releases/{releaseId}/restore', { params }),
  );
  return (
    <ConfirmDialog
      {...dialog}
      title={`Restore ${props.release.version}`}
      description="Owners can download it again. It becomes the current release only if there is no other."
      confirmLabel="Restore"
      variant="primary"
    >
      {error && <Alert tone="danger">{messageOf(error, 'Failed to restore the release')}</Alert>}
    </ConfirmDialog>
  );
}

export function MakeCurrentDialog(props: ReleaseDialogProps): ReactElement {
  const { error, dialog } = useConfirmation(props, 'is now the current release', (params) =>
    api('POST /admin/scripts/{id}/releases/{releaseId}/make-current', { params }),
  );
  return (
    <ConfirmDialog
      {...dialog}
      title={`Make ${props.release.version} the current release`}
      description="The shop shows this version and downloads give its file. Owners can still choose any other that is not withdrawn."
      confirmLabel="Make Current"
      variant="primary"
    >
      {error && <Alert tone="danger">{messageOf(error, 'Failed to change the release')}</Alert>}
    </ConfirmDialog>
  );
}
