import { CircleCheck, Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { passwordInput } from '#domain/accounts/forms.ts';
import { api } from '#web/api/client.ts';
import { refreshUser } from '#web/api/session.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';

const toProfile = <ButtonLink href="/profile">Go to My Profile</ButtonLink>;

export function ConfirmEmail(): ReactElement {
  const address = usePageUrl();
  const token = address?.searchParams.get('token') ?? '';
  const [newEmail, setNewEmail] = useState<string>();
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: passwordInput,
    fallback: 'An error occurred. Please try again.',
    async submit(body) {
      const { email } = await api('POST /auth/confirm-email/{token}', { params: { token }, body });
      await refreshUser();
      setNewEmail(email);
    },
  });

  if (newEmail) {
    return (
      <StatusCard
        icon={CircleCheck}
        tone="success"
        title="Email Address Changed"
        message={`From now on, sign in with ${newEmail}.`}
        actions={toProfile}
      />
    );
  }

  if ((address && !token) || failure?.type === 'invalid_token') {
    return (
      <StatusCard
        icon={MailX}
        tone="danger"
        title="Invalid Confirmation Link"
        message="This link is incomplete, has expired or was already used. You can ask for a new one by changing the address in your profile."
        actions={toProfile}
      />
    );
  }

  return (
    <StatusCard
      icon={Mail}
      title="Confirm Your New Email"
      message="Enter your password, and your account will use the new address for signing in and for receipts."
    >
      <form method="post" noValidate onSubmit={onSubmit} className="space-y-4 text-left">
        {failure && <Alert tone="danger">{failure.message}</Alert>}
        <TextField
          label="Password"
          type="password"
          autoComplete="current-password"
          {...field('password')}
        />
        <Button type="submit" disabled={!address} busy={busy} className="w-full">
          Confirm New Address
        </Button>
      </form>
    </StatusCard>
  );
}
