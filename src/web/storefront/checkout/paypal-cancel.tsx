import { CircleSlash, CircleX } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { SignedInPage } from '../accounts/signed-in-page.tsx';
import { StatusCard, WaitingCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { PAYPAL_SUCCESS_PATH } from './paypal-provider.ts';

const toCart = <ButtonLink href="/cart">Return to Cart</ButtonLink>;

const canceled = (
  <StatusCard
    icon={CircleSlash}
    title="Payment Canceled"
    message="Your payment has been canceled. No charges have been made to your account."
    actions={
      <>
        {toCart}
        <ButtonLink variant="secondary" href="/packages">
          Browse Scripts
        </ButtonLink>
      </>
    }
  />
);

/** The order may have been paid in another tab, and then "no charges" would be untrue. */
async function cancel(token: string): Promise<'canceled' | 'paid'> {
  await api('POST /paypal-checkout/cancel', { body: { orderId: token } });
  const order = (await api('GET /user/purchases')).find((o) => o.transaction_id === token);
  if (!order?.paid_at && order?.payment_status !== 'pending') return 'canceled';
  location.replace(`${PAYPAL_SUCCESS_PATH}?token=${encodeURIComponent(token)}`);
  return 'paid';
}

function Canceling({ token }: { token: string }): ReactElement {
  const outcome = useRequest(useCallback(() => cancel(token), [token]));

  if (outcome.status === 'failed') {
    return (
      <StatusCard
        icon={CircleX}
        tone="danger"
        title="Error"
        message="Your cart is as you left it."
        actions={toCart}
      >
        <Alert tone="danger" title="Failed to record canceled payment">
          {messageOf(outcome.error, 'An error occurred while recording canceled payment')}
        </Alert>
      </StatusCard>
    );
  }

  return outcome.status === 'done' && outcome.data === 'canceled' ? (
    canceled
  ) : (
    <WaitingCard title="Processing" message="Canceling your payment..." />
  );
}

export function PayPalCancel({ brand }: { brand: string }): ReactElement {
  const token = usePageUrl()?.searchParams.get('token');
  return (
    <SignedInPage brand={brand}>{token ? <Canceling token={token} /> : canceled}</SignedInPage>
  );
}
