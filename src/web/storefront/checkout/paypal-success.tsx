import { CircleCheck, CircleX } from 'lucide-react';
import { type ReactElement, useCallback, useEffect } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { SignedInPage } from '../accounts/signed-in-page.tsx';
import { StatusCard, WaitingCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { confirmPayment, isUnverified } from './confirm-payment.ts';
import { OutcomeFacts } from './outcome-facts.tsx';
import { payPalProvider } from './paypal-provider.ts';
import { UnfinishedOrder } from './unfinished-order.tsx';

const TOASTS = { failure: 'Failed to process payment' };

const processing = (
  <WaitingCard title="Processing Payment" message="Confirming your payment with PayPal..." />
);
const toPurchases = <ButtonLink href="/purchases">View My Purchases</ButtonLink>;

function CaptureFailure({ error, onRetry }: { error: unknown; onRetry: () => void }): ReactElement {
  const isUnknown = isUnverified(error);
  return (
    <StatusCard
      icon={CircleX}
      tone="danger"
      title="Payment Error"
      message={
        isUnknown
          ? 'An error occurred while processing your payment'
          : messageOf(error, 'There was a problem processing your payment. Please contact support.')
      }
      actions={
        <>
          {toPurchases}
          {isUnknown ? (
            <Button variant="secondary" onClick={onRetry}>
              Check Again
            </Button>
          ) : (
            <ButtonLink variant="secondary" href="/cart">
              Return to Cart
            </ButtonLink>
          )}
        </>
      }
    >
      {isUnknown && (
        <Alert tone="warning" title="There is no need to pay again">
          We will keep asking PayPal. If you approved the payment, your purchase should appear
          shortly.
        </Alert>
      )}
    </StatusCard>
  );
}

function Capturing({ token }: { token: string }): ReactElement {
  const order = useRequest(
    useCallback(() => confirmPayment(payPalProvider, token, TOASTS), [token]),
  );

  if (order.status === 'loading') return processing;
  if (order.status === 'failed')
    return <CaptureFailure error={order.error} onRetry={order.retry} />;
  if (order.data.status !== 'completed') return <UnfinishedOrder order={order.data} />;

  return (
    <StatusCard
      icon={CircleCheck}
      tone="success"
      title="Payment Successful"
      message={
        <>
          <strong className="mb-1 block font-medium text-ink">Thank You for Your Purchase!</strong>
          Your payment has been processed successfully.{' '}
          {order.data.isAdaptation
            ? 'We will email you when your adaptation is ready.'
            : 'You can now access your purchased scripts.'}
        </>
      }
      actions={
        <>
          {toPurchases}
          <ButtonLink variant="secondary" href="/packages">
            Browse More Scripts
          </ButtonLink>
        </>
      }
    >
      <OutcomeFacts order={order.data} />
    </StatusCard>
  );
}

function WithoutToken(): ReactElement {
  useEffect(() => {
    notifyAfterNavigation('warning', 'No order ID found. Redirecting to purchases page.');
    location.replace('/purchases');
  }, []);
  return processing;
}

export function PayPalSuccess({ brand }: { brand: string }): ReactElement {
  const token = usePageUrl()?.searchParams.get('token');
  return (
    <SignedInPage brand={brand}>
      {token ? <Capturing token={token} /> : <WithoutToken />}
    </SignedInPage>
  );
}
