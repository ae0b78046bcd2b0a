import type Stripe from 'stripe';
import { nowInSeconds, type Account, type Checkout } from './account.ts';
import { newPaymentIntent, newPendingCharge } from './payment-objects.ts';

export const DECLINE_MESSAGE = 'Your card was declined.';

export type PaymentResult = 'succeeded' | 'failed';

function intentOf(account: Account, { intentId }: Checkout): Stripe.PaymentIntent | undefined {
  return intentId === null ? undefined : account.intents.get(intentId);
}

/** Opens a pending charge. A second try after a decline reuses the PaymentIntent, as at Stripe. */
export function beginPayment(account: Account, checkout: Checkout): Checkout {
  const intent = intentOf(account, checkout) ?? newPaymentIntent(checkout);
  const charge = newPendingCharge(checkout, intent.id);
  account.charges.put(charge.id, charge);
  account.intents.put(intent.id, {
    ...intent,
    status: 'processing',
    latest_charge: charge.id,
    payment_method: charge.payment_method,
    last_payment_error: null,
  });
  const session = { ...checkout.session, payment_intent: intent.id };
  return { ...checkout, session, intentId: intent.id };
}

export function endPayment(account: Account, checkout: Checkout, result: PaymentResult): void {
  const intent = intentOf(account, checkout);
  const chargeId = intent?.latest_charge;
  const charge = typeof chargeId === 'string' ? account.charges.get(chargeId) : undefined;
  if (!intent || !charge) throw new Error(`${checkout.session.id} has no payment under way.`);

  if (result === 'succeeded') {
    const captured = { paid: true, captured: true, amount_captured: charge.amount };
    account.charges.put(charge.id, { ...charge, ...captured, status: result });
    account.intents.put(intent.id, { ...intent, amount_received: intent.amount, status: result });
    return;
  }
  account.charges.put(charge.id, {
    ...charge,
    status: result,
    failure_code: 'card_declined',
    failure_message: DECLINE_MESSAGE,
  });
  account.intents.put(intent.id, {
    ...intent,
    status: 'requires_payment_method',
    payment_method: null,
    last_payment_error: {
      type: 'card_error',
      code: 'card_declined',
      decline_code: 'generic_decline',
      message: DECLINE_MESSAGE,
      charge: charge.id,
    },
  });
}

export function cancelPayment(account: Account, checkout: Checkout): void {
  const intent = intentOf(account, checkout);
  if (!intent) return;
  account.intents.put(intent.id, {
    ...intent,
    status: 'canceled',
    canceled_at: nowInSeconds(),
    cancellation_reason: 'expired',
  });
}
