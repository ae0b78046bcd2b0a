import type { ReactElement } from 'react';
import { passwordChangeInput } from '#domain/accounts/forms.ts';
import { api } from '#web/api/client.ts';
import { startSession } from '#web/api/session.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { type TabFormProps, useClearedWhenHidden } from './tab-form.ts';

export function PasswordForm({ user, shown, saved, setSaved }: TabFormProps): ReactElement {
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: passwordChangeInput,
    defaultValues: { current_password: '', new_password: '', confirm_password: '' },
    fallback: 'An error occurred updating your password',
    async submit(body) {
      startSession(await api('PUT /user/change-password', { body }));
      form.reset();
      setSaved(true);
    },
  });
  useClearedWhenHidden(form.clearErrors, shown);

  return (
    <form
      noValidate
      onSubmit={onSubmit}
      onChange={() => setSaved(false)}
      className="max-w-md space-y-4"
    >
      {/* Tells a password manager which entry to update. */}
      <input hidden readOnly autoComplete="username" value={user.email} />
      <TextField
        label="Current Password"
        type="password"
        autoComplete="current-password"
        {...field('current_password')}
      />
      <TextField
        label="New Password"
        type="password"
        autoComplete="new-password"
        hint="Use 8 characters or more. Your other devices will be signed out."
        {...field('new_password')}
      />
      <TextField
        label="Confirm New Password"
        type="password"
        autoComplete="new-password"
        {...field('confirm_password')}
      />
      {failure && (
        <Alert tone="danger" title="Failed to update password">
          {failure.message}
        </Alert>
      )}
      {saved && <Alert tone="success">Password updated successfully!</Alert>}
      <Button type="submit" busy={busy}>
        Update Password
      </Button>
    </form>
  );
}
