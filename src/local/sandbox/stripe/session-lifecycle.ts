import Stripe from 'stripe';
import { newId, nowInSeconds, type Account, type Checkout } from './account.ts';
import { StripeRefusal } from './errors.ts';
import { buyerDetails } from './payment-objects.ts';
import { beginPayment, cancelPayment, endPayment, type PaymentResult } from './payments.ts';

const DELAYED_PAYMENT_SECONDS = 60;

type SessionEvent = Extract<Stripe.Event, { type: `checkout.session.${string}` }>;
type EventId = string;

function saveAndAnnounce(
  account: Account,
  checkout: Checkout,
  type: SessionEvent['type'],
): EventId {
  const { session } = checkout;
  const event: SessionEvent = {
    id: newId('evt'),
    object: 'event',
    api_version: Stripe.API_VERSION,
    created: nowInSeconds(),
    data: { object: session },
    livemode: false,
    pending_webhooks: 1,
    request: { id: null, idempotency_key: null },
    type,
  };
  account.checkouts.put(session.id, checkout);
  // Indented like Stripe's, so a handler that verifies a re-serialised body fails here too.
  const body = JSON.stringify(event, null, 2);
  account.webhooks.enqueue({ id: event.id, provider: 'stripe', type, objectId: session.id }, body);
  return event.id;
}

function complete(
  account: Account,
  checkout: Checkout,
  paymentStatus: Stripe.Checkout.Session['payment_status'],
): EventId {
  const session: Stripe.Checkout.Session = {
    ...checkout.session,
    status: 'complete',
    payment_status: paymentStatus,
    customer_details: buyerDetails(checkout),
  };
  return saveAndAnnounce(account, { ...checkout, session }, 'checkout.session.completed');
}

export function payNow(account: Account, checkout: Checkout): EventId {
  return account.journal.transaction(() => {
    if (checkout.total === 0) return complete(account, checkout, 'no_payment_required');
    const paying = beginPayment(account, checkout);
    endPayment(account, paying, 'succeeded');
    return complete(account, paying, 'paid');
  });
}

export function payWithDelay(account: Account, checkout: Checkout): EventId {
  if (checkout.total === 0) return payNow(account, checkout);
  return account.journal.transaction(() => {
    const clearsAt = nowInSeconds() + DELAYED_PAYMENT_SECONDS;
    return complete(account, { ...beginPayment(account, checkout), clearsAt }, 'unpaid');
  });
}

export function decline(account: Account, checkout: Checkout): void {
  account.journal.transaction(() => {
    const paying = beginPayment(account, checkout);
    endPayment(account, paying, 'failed');
    account.checkouts.put(paying.session.id, paying);
  });
}

export function endDelayedPayment(
  account: Account,
  checkout: Checkout,
  result: PaymentResult,
): EventId {
  if (checkout.clearsAt === null) {
    throw new StripeRefusal('This Checkout Session has no delayed payment under way.');
  }
  return account.journal.transaction(() => {
    endPayment(account, checkout, result);
    const session: Stripe.Checkout.Session = {
      ...checkout.session,
      payment_status: result === 'succeeded' ? 'paid' : 'unpaid',
    };
    const ended = { ...checkout, session, clearsAt: null };
    return saveAndAnnounce(account, ended, `checkout.session.async_payment_${result}`);
  });
}

export function expire(account: Account, checkout: Checkout): EventId {
  const { status } = checkout.session;
  if (status !== 'open') {
    throw new StripeRefusal(`Only an open Checkout Session can be expired; this one is ${status}.`);
  }
  return account.journal.transaction(() => {
    cancelPayment(account, checkout);
    const session: Stripe.Checkout.Session = { ...checkout.session, status: 'expired' };
    return saveAndAnnounce(account, { ...checkout, session }, 'checkout.session.expired');
  });
}

/** Lapses the sessions and clears the delayed payments whose time has come. */
export function catchUp(account: Account): void {
  const now = nowInSeconds();
  for (const checkout of account.checkouts.all()) {
    const { session, clearsAt } = checkout;
    if (session.status === 'open' && session.expires_at <= now) expire(account, checkout);
    if (clearsAt !== null && clearsAt <= now) endDelayedPayment(account, checkout, 'succeeded');
  }
}
