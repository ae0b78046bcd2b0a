import { CircleCheck, Mail, MailX } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { useBusy } from '#web/ui/use-busy.ts';
import { StatusCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';

const toProfile = (
  <ButtonLink variant="secondary" href="/profile">
    Go to My Profile
  </ButtonLink>
);

/** It waits for a press, since mail scanners open every link. */
export function Unsubscribe(): ReactElement {
  const address = usePageUrl();
  const token = address?.searchParams.get('token') ?? '';
  const [done, setDone] = useState(false);
  const [error, setError] = useState<unknown>();
  const [busy, run] = useBusy();

  const unsubscribe = () =>
    run(
      api('POST /unsubscribe/{token}', { params: { token } }).then(() => setDone(true), setError),
    );

  if (done) {
    return (
      <StatusCard
        icon={CircleCheck}
        tone="success"
        title="You Are Unsubscribed"
        message="Updates still show in My Purchases. You can turn this mail on again in your profile."
        actions={toProfile}
      />
    );
  }

  if ((address && !token) || failedWith(error, 'invalid_token')) {
    return (
      <StatusCard
        icon={MailX}
        tone="danger"
        title="Invalid Unsubscribe Link"
        message="This link is incomplete or not valid. You can turn the mail off in your profile."
        actions={toProfile}
      />
    );
  }

  return (
    <StatusCard
      icon={Mail}
      title="Stop Mail About Releases?"
      message="This includes mail about security fixes. Receipts and mail about your account will still arrive."
    >
      <div className="space-y-4">
        {error !== undefined && <Alert tone="danger">{messageOf(error)}</Alert>}
        <Button disabled={!address} busy={busy} className="w-full" onClick={unsubscribe}>
          Unsubscribe
        </Button>
      </div>
    </StatusCard>
  );
}
