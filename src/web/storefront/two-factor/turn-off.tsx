import type { ReactElement } from 'react';
import { turnOffInput } from '#domain/two-factor/endpoints.ts';
import { api } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { TextField } from '#web/ui/field.tsx';

export function TurnOff({ onClose }: { onClose: () => void }): ReactElement {
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: turnOffInput,
    fallback: 'Failed to turn off two-factor sign-in. Please try again.',
    async submit(body) {
      await api('DELETE /user/two-factor', { body });
      onClose();
    },
  });
  return (
    <ConfirmDialog
      open
      title="Turn off two-factor sign-in?"
      description="Your password alone will then sign you in."
      confirmLabel="Turn Off"
      busy={busy}
      onConfirm={onSubmit}
      onCancel={onClose}
    >
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <TextField
        label="Your password"
        type="password"
        autoComplete="current-password"
        {...field('password')}
      />
      <TextField
        label="Code from the app, or a recovery code"
        autoComplete="one-time-code"
        {...field('code')}
      />
    </ConfirmDialog>
  );
}
