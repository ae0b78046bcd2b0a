import { MailCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { resendVerificationInput } from '#domain/accounts/forms.ts';
import { apiReply } from '#web/api/client.ts';
import { useApiForm, usePrefill } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { FormCard, HelpBox, SubmitButton } from './form-parts.tsx';

const NOT_SENT = 'Failed to send verification email. Please try again.';

const help = (
  <HelpBox title="Things to try">
    <ul>
      <li>Check that the address is the one that you registered with.</li>
      <li>If your email is already verified, just log in.</li>
      <li>Look for an earlier message in your spam folder.</li>
      <li>
        If nothing helps,{' '}
        <a href="/contact" className="inline-link">
          contact support
        </a>
        .
      </li>
    </ul>
  </HelpBox>
);

export function ResendVerification(): ReactElement {
  const [confirmation, setConfirmation] = useState<string>();
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: resendVerificationInput,
    fallback: 'An error occurred. Please try again.',
    async submit(body) {
      setConfirmation((await apiReply('POST /auth/resend-verification', { body })).message);
    },
  });
  usePrefill(form, 'email', usePageUrl()?.searchParams.get('email'));

  if (confirmation !== undefined) {
    return (
      <StatusCard
        icon={MailCheck}
        tone="success"
        title="Check Your Email"
        message={confirmation}
        actions={
          <>
            <ButtonLink href="/login">Go to Login</ButtonLink>
            <Button variant="secondary" onClick={() => setConfirmation(undefined)}>
              Send Again
            </Button>
          </>
        }
      />
    );
  }

  return (
    <FormCard
      title="Resend Verification Email"
      intro="Enter the address that you registered with, and we will send a new link."
      onSubmit={onSubmit}
      footer={
        <>
          Already verified?{' '}
          <a href="/login" className="inline-link">
            Sign in
          </a>
        </>
      }
      aside={failure && help}
    >
      {failure && (
        <Alert tone="danger" title={NOT_SENT}>
          Error details: {failure.message}
        </Alert>
      )}
      <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
      <SubmitButton busy={busy} className="w-full">
        {busy ? 'Sending...' : 'Send Verification Email'}
      </SubmitButton>
    </FormCard>
  );
}
