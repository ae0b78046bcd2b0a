import { type ReactElement, useState } from 'react';
import { passwordInput } from '#domain/accounts/forms.ts';
import { api } from '#web/api/client.ts';
import { leaveSession } from '#web/api/session.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { notifyAfterNavigation } from '#web/ui/notify.ts';

export function DeleteAccount(): ReactElement {
  const [open, setOpen] = useState(false);
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: passwordInput,
    defaultValues: { password: '' },
    fallback: 'Failed to delete your account. Please try again.',
    async submit(body) {
      await api('DELETE /user/account', { body });
      notifyAfterNavigation('success', 'Your account has been deleted.');
      leaveSession();
    },
  });

  function cancel(): void {
    setOpen(false);
    form.reset();
  }

  return (
    <>
      <Button variant="secondary" className="text-danger!" onClick={() => setOpen(true)}>
        Delete My Account
      </Button>
      <ConfirmDialog
        open={open}
        title="Delete your account?"
        description="Your details and licences are erased, and your downloads stop. The amounts of your orders stay in our books, anonymised. This cannot be undone."
        confirmLabel="Delete Account"
        busy={busy}
        onConfirm={onSubmit}
        onCancel={cancel}
      >
        {failure && <Alert tone="danger">{failure.message}</Alert>}
        <TextField
          label="Password"
          type="password"
          autoComplete="current-password"
          {...field('password')}
        />
      </ConfirmDialog>
    </>
  );
}
