import { Check } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { apiReply } from '#web/api/client.ts';
import { startSession } from '#web/api/session.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { FormCard, HelpBox, SubmitButton } from './form-parts.tsx';
import { registrationForm } from './form-schemas.ts';
import { AccountCreated, VerificationSent } from './registered.tsx';
import { keepingReturnTarget } from './return-target.ts';

const BENEFITS = [
  'Download your scripts again at any time',
  'Always get the current version, with its full source code',
  'Keep every order in one place',
  'Get support from the developer',
];

function Benefits(): ReactElement {
  return (
    <HelpBox title="With an account, you can">
      <ul className="list-none! space-y-1 pl-0!">
        {BENEFITS.map((benefit) => (
          <li key={benefit} className="flex gap-2.5">
            <Check className="mt-1 size-4 shrink-0 text-success" />
            {benefit}
          </li>
        ))}
      </ul>
    </HelpBox>
  );
}

// New tabs, so that reading the terms does not lose the form.
const agreement = (
  <>
    I agree to the{' '}
    <a href="/terms" target="_blank" className="inline-link">
      Terms of Service
    </a>{' '}
    and{' '}
    <a href="/privacy" target="_blank" className="inline-link">
      Privacy Policy
    </a>
  </>
);

export function Register(): ReactElement {
  const address = usePageUrl();
  const [result, setResult] = useState<{ email: string; message: string; mustVerify: boolean }>();
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: registrationForm,
    fallback: 'Registration failed. Please try again.',
    async submit({ username, email, password }) {
      const body = { username, email, password };
      const { message, data } = await apiReply('POST /auth/register', { body });
      if (data.token && data.user) startSession({ token: data.token, user: data.user });
      setResult({ email, message, mustVerify: data.requiresVerification });
    },
  });

  if (result) return result.mustVerify ? <VerificationSent {...result} /> : <AccountCreated />;

  return (
    <FormCard
      title="Create your account"
      intro="It is free, and it is where your downloads are kept."
      onSubmit={onSubmit}
      footer={
        <>
          Already have an account?{' '}
          <a href={keepingReturnTarget('/login', address)} className="inline-link">
            Sign in
          </a>
        </>
      }
      aside={<Benefits />}
    >
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <TextField label="Username" autoComplete="nickname" {...field('username')} />
      <TextField label="Email" type="email" autoComplete="email" {...field('email')} />
      <TextField
        label="Password"
        type="password"
        autoComplete="new-password"
        hint="Use 8 characters or more."
        {...field('password')}
      />
      <TextField
        label="Confirm Password"
        type="password"
        autoComplete="new-password"
        {...field('confirmPassword')}
      />
      <Checkbox label={agreement} {...field('terms')} />
      <SubmitButton busy={busy} className="w-full">
        Create Account
      </SubmitButton>
    </FormCard>
  );
}
