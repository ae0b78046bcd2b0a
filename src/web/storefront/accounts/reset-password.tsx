import { CircleCheck, TriangleAlert, Unlink } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { signOutInPlace } from '#web/api/session.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { AutoRedirect } from '../content/auto-redirect.tsx';
import { StatusCard, WaitingCard } from '../content/status-card.tsx';
import { pathSegments, usePageUrl } from '../content/use-page-url.ts';
import { NewPasswordForm } from './new-password-form.tsx';

const validating = <WaitingCard title="Reset Password" message="Validating your reset link..." />;

function InvalidLink({ reason }: { reason: string }): ReactElement {
  return (
    <StatusCard
      icon={Unlink}
      tone="danger"
      title="Invalid Reset Link"
      message="A reset link works once, and for a limited time."
      actions={<ButtonLink href="/forgot-password">Request New Reset Link</ButtonLink>}
    >
      <Alert tone="danger" title="Password Reset Error">
        {reason}
      </Alert>
    </StatusCard>
  );
}

const expired = (
  <InvalidLink reason="Invalid or expired reset token. Please request a new password reset link." />
);

const complete = (
  <StatusCard
    icon={CircleCheck}
    tone="success"
    title="Password Reset Complete"
    message="You are signed out everywhere. Sign in with your new password."
    actions={<ButtonLink href="/login">Go to Login</ButtonLink>}
    footer={<AutoRedirect to="/login" place="login" seconds={3} />}
  />
);

function ResetWithToken({ token }: { token: string }): ReactElement {
  const check = useRequest(
    useCallback(() => api('GET /auth/reset-password/{token}', { params: { token } }), [token]),
  );
  const [ending, setEnding] = useState<'complete' | 'expired'>();

  async function save(password: string): Promise<void> {
    try {
      await api('POST /auth/reset-password/{token}', { params: { token }, body: { password } });
    } catch (error) {
      if (!failedWith(error, 'invalid_token')) throw error;
      setEnding('expired');
      return;
    }
    await signOutInPlace();
    notify('success', 'Your password has been successfully reset');
    setEnding('complete');
  }

  if (ending) return ending === 'complete' ? complete : expired;
  if (check.status === 'loading') return validating;
  if (check.status === 'failed') {
    if (failedWith(check.error, 'invalid_token', 'not_found')) return expired;
    return (
      <StatusCard
        icon={TriangleAlert}
        tone="danger"
        title="Password Reset Error"
        message={messageOf(check.error, 'An error occurred. Please try again.')}
        actions={<Button onClick={check.retry}>Try Again</Button>}
      />
    );
  }

  return (
    <NewPasswordForm
      title="Choose a new password"
      intro="Saving it signs you out on every device."
      submitLabel="Reset Password"
      busyLabel="Resetting Password..."
      footer={
        <a href="/login" className="inline-link">
          Back to Login
        </a>
      }
      save={save}
    />
  );
}

export function ResetPassword(): ReactElement {
  const address = usePageUrl();
  if (!address) return validating;

  const [, token] = pathSegments(address);
  return token ? (
    <ResetWithToken token={token} />
  ) : (
    <InvalidLink reason="Invalid reset token. Please request a new password reset link." />
  );
}
