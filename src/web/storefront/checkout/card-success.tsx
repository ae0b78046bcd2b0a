import { CircleX, Clock } from 'lucide-react';
import { type ReactElement, useCallback, useEffect } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { SignedInPage } from '../accounts/signed-in-page.tsx';
import { StatusCard, WaitingCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { cardProvider } from './card-provider.ts';
import { confirmPayment, isUnverified } from './confirm-payment.ts';
import { OrderOutcome } from './order-outcome.tsx';

const processing = <WaitingCard title="Confirming Your Order" message="Processing payment..." />;

function Confirming({ sessionId }: { sessionId: string }): ReactElement {
  const order = useRequest(useCallback(() => confirmPayment(cardProvider, sessionId), [sessionId]));

  if (order.status === 'loading') return processing;
  if (order.status === 'done') return <OrderOutcome order={order.data} />;

  const actions = (
    <>
      <ButtonLink href="/purchases">Go to Purchases Now</ButtonLink>
      <Button variant="secondary" onClick={order.retry}>
        Check Again
      </Button>
    </>
  );
  const fallback = sessionId.startsWith('free_')
    ? 'Error processing free order'
    : 'An error occurred processing your payment';

  return isUnverified(order.error) ? (
    <StatusCard
      icon={Clock}
      tone="warning"
      title="Confirmation Delayed"
      message="Your payment likely succeeded, but we could not verify it just now. Your purchase should appear shortly, so there is no need to pay again."
      actions={actions}
    />
  ) : (
    <StatusCard
      icon={CircleX}
      tone="danger"
      title="Payment Error"
      message={messageOf(order.error, fallback)}
      actions={actions}
    />
  );
}

function WithoutSession(): ReactElement {
  useEffect(() => {
    notifyAfterNavigation('warning', 'No session ID found. Redirecting to purchases page.');
    location.replace('/purchases');
  }, []);
  return processing;
}

export function CardSuccess({ brand }: { brand: string }): ReactElement {
  const sessionId = usePageUrl()?.searchParams.get('session_id');
  return (
    <SignedInPage brand={brand}>
      {sessionId ? <Confirming sessionId={sessionId} /> : <WithoutSession />}
    </SignedInPage>
  );
}
