import type { ReactElement } from 'react';
import { type Invitation, invitationInput } from '#domain/users/invitation.ts';
import { apiReply } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { SelectField, TextField } from '#web/ui/field.tsx';
import { toastSuccess } from '../../kit/toast.ts';
import { useWrite } from '../../kit/use-write.ts';
import { ROLES } from '../user-filters.ts';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const invitation = useWrite((body: Invitation) => apiReply('POST /admin/users', { body }));
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: invitationInput,
    defaultValues: { username: '', email: '', role: 'user' },
    fallback: 'Failed to add user',
    async submit(body) {
      toastSuccess((await invitation.mutateAsync(body)).message);
      onClose();
    },
  });

  return (
    <ConfirmDialog
      open
      title="Add New User"
      description="They get an email with a link to choose their own password."
      confirmLabel="Send Invitation"
      variant="primary"
      busy={busy}
      onConfirm={onSubmit}
      onCancel={onClose}
    >
      <TextField label="Username" required autoComplete="off" {...field('username')} />
      <TextField label="Email" type="email" required autoComplete="off" {...field('email')} />
      <SelectField
        label="Role"
        hint="An admin can see and change everything here."
        {...field('role')}
      >
        {ROLES.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </SelectField>
      {failure && <Alert tone="danger">{failure.message}</Alert>}
    </ConfirmDialog>
  );
}
