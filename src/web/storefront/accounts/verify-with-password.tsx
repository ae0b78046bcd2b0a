import { type ReactElement, useState } from 'react';
import { passwordInput } from '#domain/accounts/forms.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { TextField } from '#web/ui/field.tsx';
import { FormCard, SubmitButton } from './form-parts.tsx';
import { NewPasswordForm } from './new-password-form.tsx';
import { type Verification, verifyWithPassword } from './verification-link.ts';

interface VerifyWithPasswordProps {
  token: string;
  onVerified: (verification: Verification) => void;
}

/** Outside the browser that registered, the link alone does not show who chose the password. */
export function VerifyWithPassword({ token, onVerified }: VerifyWithPasswordProps): ReactElement {
  const [replacing, setReplacing] = useState(false);
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: passwordInput,
    fallback: 'Verification failed. Please try again.',
    submit: async (body) => onVerified(await verifyWithPassword(token, body)),
  });

  const switchForms = (label: string) => (
    <button type="button" className="inline-link" onClick={() => setReplacing(!replacing)}>
      {label}
    </button>
  );

  if (replacing) {
    return (
      <NewPasswordForm
        title="Choose a new password"
        intro="It replaces the one given at registration, and verifies your email address."
        submitLabel="Verify Email"
        busyLabel="Verifying..."
        footer={switchForms('Use the password I registered with')}
        save={async (newPassword) => onVerified(await verifyWithPassword(token, { newPassword }))}
      />
    );
  }

  return (
    <FormCard
      title="Confirm that it is you"
      intro="This is not the browser that you registered in, so enter the password that you chose."
      onSubmit={onSubmit}
      footer={<>Forgot it, or did not register yourself? {switchForms('Set a new password')}</>}
    >
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <TextField
        label="Password"
        type="password"
        autoComplete="current-password"
        autoFocus
        {...field('password')}
      />
      <SubmitButton busy={busy} className="w-full">
        {busy ? 'Verifying...' : 'Verify Email'}
      </SubmitButton>
    </FormCard>
  );
}
