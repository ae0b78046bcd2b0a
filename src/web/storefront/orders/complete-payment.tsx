import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { useBusy } from '#web/ui/use-busy.ts';
import { leaveFor } from '../checkout/leave-for.ts';
import { useStoreProfile } from '../checkout/use-store-profile.ts';
import type { PayMethod } from '../checkout/ways-to-pay.ts';

const WORDING: Record<PayMethod, Record<'title' | 'lost' | 'off', string>> = {
  card: {
    title: 'Failed to recover checkout session',
    lost: 'Unable to recover your payment session. You may need to create a new order.',
    off: 'The store is not taking card payments at the moment.',
  },
  paypal: {
    title: 'Failed to recover PayPal checkout session',
    lost: 'Unable to recover your PayPal payment session. You may need to create a new order.',
    off: 'The store is not taking PayPal payments at the moment.',
  },
};

const NEVER_OPENED = 'Unable to complete payment. Transaction ID is missing.';
const TRY_LATER = 'An error occurred while trying to complete the payment. Please try again later.';

/** An order has no transaction id if the provider was down when it was placed. */
async function payPageOf({ id, transaction_id, payment_method }: Purchase): Promise<string> {
  if (transaction_id === null) {
    return (await api('POST /user/purchases/{id}/pay', { params: { id } })).url;
  }
  if (payment_method === 'stripe') {
    const params = { transactionId: transaction_id };
    return (await api('GET /stripe-checkout/test-session/{transactionId}', { params })).session.url;
  }
  const params = { orderId: transaction_id };
  const { order } = await api('GET /paypal-checkout/order-details/{orderId}', { params });
  const [approval] = order.links;
  if (!approval) throw new Error('No PayPal checkout URL returned from server');
  return approval.href;
}

interface CompletePaymentProps {
  order: Purchase;
  /** A refusal often means that the order has moved on since it was drawn. */
  onRefused: () => void;
}

export function CompletePayment({ order, onRefused }: CompletePaymentProps): ReactElement {
  const [busy, run] = useBusy();
  const store = useStoreProfile();
  const method = order.payment_method === 'paypal' ? 'paypal' : 'card';
  const { title, lost, off } = WORDING[method];

  async function resume(): Promise<void> {
    try {
      await leaveFor(await payPageOf(order));
    } catch (error) {
      const isLost = failedWith(error, 'not_found', 'provider_error');
      notify('error', isLost ? lost : messageOf(error, TRY_LATER), {
        title: isLost && order.transaction_id === null ? NEVER_OPENED : title,
      });
      onRefused();
    }
  }

  if (store.status === 'done' && !store.data.payment_methods[method]) {
    return <p className="max-w-56 self-center text-sm text-muted">{off}</p>;
  }
  return (
    <Button busy={busy} onClick={() => run(resume())}>
      {!busy && <CreditCard />}
      Complete Payment
    </Button>
  );
}
