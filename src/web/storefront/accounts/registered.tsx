import { CircleCheck, MailCheck } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useAuth } from '#web/api/session.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { keepingReturnTarget, resendPath, returnTarget } from './return-target.ts';

const HOME_AFTER_MS = 1500;

export function VerificationSent(props: { email: string; message: string }): ReactElement {
  const { email, message } = props;
  const address = usePageUrl();
  const { user } = useAuth();

  // The link opens in another tab, while this one still holds the purchase that led here.
  if (user?.email === email && user.email_verified) {
    return (
      <StatusCard
        icon={CircleCheck}
        tone="success"
        title="Email Verified"
        message="You are signed in, and can carry on where you left off."
        actions={
          <ButtonLink href={(address && returnTarget(address)) ?? '/packages'}>Continue</ButtonLink>
        }
      />
    );
  }

  return (
    <StatusCard
      icon={MailCheck}
      tone="success"
      title="Verification Email Sent"
      message={
        message || 'Registration successful! Please check your email to verify your account.'
      }
      actions={
        <>
          <ButtonLink href={keepingReturnTarget('/login', address)}>Go to Login</ButtonLink>
          <ButtonLink variant="secondary" href={resendPath(email)}>
            Resend Verification Email
          </ButtonLink>
        </>
      }
    >
      <p className="rounded-lg border bg-raised px-4 py-3 text-center wrap-anywhere text-muted">
        Sent to <span className="font-medium text-ink">{email}</span>
      </p>
    </StatusCard>
  );
}

export function AccountCreated(): ReactElement {
  useEffect(() => {
    const departure = setTimeout(() => location.replace('/'), HOME_AFTER_MS);
    return () => clearTimeout(departure);
  }, []);

  return (
    <StatusCard
      icon={CircleCheck}
      tone="success"
      title="Account Created"
      message="Registration successful! Redirecting to home page..."
    />
  );
}
