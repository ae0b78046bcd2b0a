import { CircleCheck, MailX } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { useRequest } from '#web/api/use-request.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { AutoRedirect } from '../content/auto-redirect.tsx';
import { StatusCard, WaitingCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { HelpBox } from './form-parts.tsx';
import { resendPath } from './return-target.ts';
import { followLink, readVerificationLink, type Verification } from './verification-link.ts';
import { VerifyWithPassword } from './verify-with-password.tsx';

const verifying = (
  <WaitingCard title="Email Verification" message="Verifying your email address..." />
);

function Verified({ message, data }: Verification): ReactElement {
  return (
    <StatusCard
      icon={CircleCheck}
      tone="success"
      title="Email Verified"
      message={
        data.alreadyVerified ? 'Your email has already been verified. You can now log in.' : message
      }
      actions={
        <>
          {!data.token && <ButtonLink href="/login">Go to Login</ButtonLink>}
          <ButtonLink variant={data.token ? 'primary' : 'secondary'} href="/">
            Go to Homepage
          </ButtonLink>
        </>
      }
      footer={data.token && <AutoRedirect to="/" place="the homepage" seconds={3} />}
    />
  );
}

function NotVerified(props: { message: string; detail?: string; email: string }): ReactElement {
  return (
    <StatusCard
      icon={MailX}
      tone="danger"
      title="We could not verify your email"
      message={props.message}
      actions={
        <>
          <ButtonLink href={resendPath(props.email)}>Resend Verification Email</ButtonLink>
          <ButtonLink variant="secondary" href="/">
            Go to Homepage
          </ButtonLink>
        </>
      }
    >
      {props.detail && <p className="text-center text-balance">{props.detail}</p>}
      <HelpBox title="What may have happened">
        <ul>
          <li>The link may have expired.</li>
          <li>The token may have been corrupted when it was copied.</li>
          <li>Your email may already be verified.</li>
          <li>Your browser may have altered the URL.</li>
        </ul>
      </HelpBox>
    </StatusCard>
  );
}

function FollowedLink({ token, email }: { token: string; email: string }): ReactElement {
  const request = useRequest(useCallback(() => followLink(token, email), [token, email]));
  const [proved, setProved] = useState<Verification>();

  if (request.status === 'loading') return verifying;
  if (request.status === 'failed') {
    const message = messageOf(request.error, 'Verification failed. Please try again.');
    return <NotVerified message={message} email={email} />;
  }

  const verification = proved ?? request.data;
  return verification.data.requiresPassword ? (
    <VerifyWithPassword token={token} onVerified={setProved} />
  ) : (
    <Verified {...verification} />
  );
}

export function VerifyEmail(): ReactElement {
  const address = usePageUrl();
  if (!address) return verifying;

  const { token, email } = readVerificationLink(address);
  return token ? (
    <FollowedLink token={token} email={email} />
  ) : (
    <NotVerified
      message="Verification failed. Invalid or missing token."
      detail="No verification token was found in the URL. Please check your email link."
      email={email}
    />
  );
}
