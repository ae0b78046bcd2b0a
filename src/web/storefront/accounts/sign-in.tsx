import { type ReactElement, useEffect, useState } from 'react';
import { loginInput } from '#domain/accounts/forms.ts';
import { failedWith } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { startSession, useAuth } from '#web/api/session.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { FormCard, HelpBox, SubmitButton, SupportLink } from './form-parts.tsx';
import { keepingReturnTarget, resendPath, returnTarget } from './return-target.ts';

export function SignIn({ supportEmail }: { supportEmail: string | null }): ReactElement {
  const address = usePageUrl();
  const { isAuthenticated } = useAuth();
  const [asksForCode, setAsksForCode] = useState(false);
  const { form, field, onSubmit, busy, failure } = useApiForm({
    schema: loginInput,
    fallback: 'Login failed',
    async submit(body) {
      try {
        startSession(await api('POST /auth/login', { body }));
      } catch (error) {
        if (asksForCode || !failedWith(error, 'two_factor_required')) throw error;
        setAsksForCode(true);
      }
    },
  });

  // Also covers someone who arrives signed in, or who signs in from another tab.
  useEffect(() => {
    if (isAuthenticated && address) location.replace(returnTarget(address) ?? '/');
  }, [isAuthenticated, address]);

  return (
    <FormCard
      title="Sign in to your account"
      intro="Your scripts and orders are waiting there."
      onSubmit={onSubmit}
      footer={
        <>
          New here?{' '}
          <a href={keepingReturnTarget('/register', address)} className="inline-link">
            Create an account
          </a>
        </>
      }
      aside={
        <HelpBox title="Need Help?">
          <p>
            If you cannot get into your account, reach us through{' '}
            <SupportLink email={supportEmail} />.
          </p>
        </HelpBox>
      }
    >
      {failure?.type === 'verification_required' ? (
        <Alert
          tone="warning"
          action={
            <ButtonLink variant="secondary" size="sm" href={resendPath(form.getValues('email'))}>
              Resend Verification Email
            </ButtonLink>
          }
        >
          {failure.message ?? 'Please verify your email before logging in.'}
        </Alert>
      ) : (
        failure && <Alert tone="danger">{failure.message}</Alert>
      )}
      <TextField label="Email" type="email" autoComplete="username" {...field('email')} />
      <TextField
        label="Password"
        type="password"
        autoComplete="current-password"
        {...field('password')}
      />
      {asksForCode && (
        <TextField
          label="Code"
          hint="From your authenticator app, or one of your recovery codes."
          autoComplete="one-time-code"
          autoFocus
          {...field('code')}
        />
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <Checkbox label="Remember me" {...field('remember')} />
        <a href="/forgot-password" className="py-0.5 text-sm inline-link">
          Forgot your password?
        </a>
      </div>
      <SubmitButton busy={busy || isAuthenticated} className="w-full">
        Sign In
      </SubmitButton>
    </FormCard>
  );
}
