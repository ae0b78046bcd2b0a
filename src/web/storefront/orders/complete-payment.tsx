import { CreditCard } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { leaveFor } from '../checkout/leave-for.ts';

function explain(error: unknown): string {
  return failedWith(error, 'not_found', 'provider_error')
    ? 'Unable to recover your payment session. You may need to create a new order.'
    : messageOf(
        error,
        'An error occurred while trying to complete the payment. Please try again later.',
      );
}

interface CompletePaymentProps {
  order: Purchase;
  /** A refusal often means that the order has moved on since it was drawn. */
  onRefused: () => void;
}

export function CompletePayment({ order, onRefused }: CompletePaymentProps): ReactElement {
  const [busy, setBusy] = useState(false);

  async function resume(): Promise<void> {
    const transactionId = order.transaction_id;
    if (!transactionId) {
      notify('error', 'Unable to complete payment. Transaction ID is missing.');
      return;
    }

    setBusy(true);
    try {
      const { session } = await api('GET /stripe-checkout/test-session/{transactionId}', {
        params: { transactionId },
      });
      await leaveFor(session.url);
    } catch (error) {
      notify('error', explain(error), { title: 'Failed to recover checkout session' });
      onRefused();
    }
    setBusy(false);
  }

  return (
    <Button busy={busy} onClick={() => void resume()}>
      {!busy && <CreditCard />}
      Complete Payment
    </Button>
  );
}
