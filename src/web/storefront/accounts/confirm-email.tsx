import { CircleCheck, Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { refreshUser } from '#web/api/session.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';

const toProfile = <ButtonLink href="/profile">Go to My Profile</ButtonLink>;

/** It waits for a press, so that a mail scanner that opens the link does not spend it. */
export function ConfirmEmail(): ReactElement {
  const address = usePageUrl();
  const token = address?.searchParams.get('token') ?? '';
  const [busy, setBusy] = useState(false);
  const [newEmail, setNewEmail] = useState<string>();
  const [failure, setFailure] = useState<unknown>();

  async function confirm(): Promise<void> {
    setBusy(true);
    try {
      const { email } = await api('POST /auth/confirm-email/{token}', { params: { token } });
      await refreshUser();
      setNewEmail(email);
    } catch (error) {
      setFailure(error);
    }
    setBusy(false);
  }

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

  if ((address && !token) || failedWith(failure, 'invalid_token')) {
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
      message="Your account will use this address for signing in and for receipts."
      actions={
        <Button disabled={!address} busy={busy} onClick={() => void confirm()}>
          Confirm New Address
        </Button>
      }
    >
      {failure !== undefined && (
        <Alert tone="danger">{messageOf(failure, 'An error occurred. Please try again.')}</Alert>
      )}
    </StatusCard>
  );
}
