import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { forgotPasswordInput } from '#domain/accounts/forms.ts';
import { api } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { notify } from '#web/ui/notify.ts';
import { StatusCard } from '../content/status-card.tsx';
import { FormCard, HelpBox, SubmitButton, SupportLink } from './form-parts.tsx';

export function ForgotPassword({ supportEmail }: { supportEmail: string | null }): ReactElement {
  const [sentTo, setSentTo] = useState<string>();
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: forgotPasswordInput,
    fallback: 'An error occurred. Please try again.',
    async submit(body) {
      await api('POST /auth/forgot-password', { body });
      setSentTo(body.email);
      notify('success', 'Password reset instructions have been sent to your email');
    },
  });

  function tryAgain(): void {
    setSentTo(undefined);
    // The field is back only after the next render.
    requestAnimationFrame(() => form.setFocus('email', { shouldSelect: true }));
  }

  const help = (
    <HelpBox title="Need Help?">
      <p>
        No message? Check the address and{' '}
        <button type="button" className="inline-link" onClick={tryAgain}>
          try again
        </button>
        , or{' '}
        <a href="/register" className="inline-link">
          register
        </a>{' '}
        if you have no account yet. You can also reach us through{' '}
        <SupportLink email={supportEmail} />.
      </p>
    </HelpBox>
  );

  if (sentTo) {
    return (
      <div className="mx-auto max-w-lg space-y-4">
        <StatusCard
          icon={MailCheck}
          tone="success"
          title="Check Your Email"
          message={
            <>
              If an account exists with the email{' '}
              <span className="font-medium text-ink">{sentTo}</span>, we've sent you instructions to
              reset your password. Check your inbox and your spam folder: the message should arrive
              within a few minutes.
            </>
          }
          actions={<ButtonLink href="/login">Back to Login</ButtonLink>}
        />
        {help}
      </div>
    );
  }

  return (
    <FormCard
      title="Forgot your password?"
      intro="Enter your account's address, and we will send a link to choose a new one."
      onSubmit={onSubmit}
      footer={
        <a href="/login" className="inline-link">
          Back to Login
        </a>
      }
      aside={help}
    >
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
      <SubmitButton busy={busy} className="w-full">
        {busy ? 'Sending...' : 'Send Reset Instructions'}
      </SubmitButton>
    </FormCard>
  );
}
