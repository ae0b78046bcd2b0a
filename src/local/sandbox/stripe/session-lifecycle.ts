import type Stripe from 'stripe';
import type { Result } from '../books.ts';
import { DELAYED_PAYMENT_SECONDS, nowInSeconds } from '../clock.ts';
import { requireIntent, type Account, type Checkout } from './account.ts';
import { GENERIC_DECLINE, type Payer } from './cards.ts';
import { buyerDetails } from './charge-objects.ts';
import { StripeRefusal } from './errors.ts';
import { announce } from './events.ts';
import { newPaymentIntent } from './payment-objects.ts';
import { cancelIntent, chargeNow, chargeSlowly, endCharge } from './payments.ts';

type Session = Stripe.Checkout.Session;
type SessionEvent = Extract<Stripe.Event.Type, `checkout.session.${string}`>;

function saveAndAnnounce(
  account: Account,
  checkout: Checkout,
  changes: Partial<Session>,
  type: SessionEvent,
): void {
  const session = { ...checkout.session, ...changes };
  account.checkouts.put(session.id, { ...checkout, session });
  announce(account, type, session);
}

function complete(
  account: Account,
  checkout: Checkout,
  payer: Payer,
  payment_status: Session['payment_status'],
): void {
  const changes = {
    status: 'complete',
    payment_status,
    customer_details: buyerDetails(payer),
  } as const;
  saveAndAnnounce(account, checkout, changes, 'checkout.session.completed');
}

/** A session gets its PaymentIntent at the first try to pay. */
function intentFor(account: Account, checkout: Checkout): Stripe.PaymentIntent {
  if (checkout.intentId !== null) return requireIntent(account, checkout.intentId);
  const { intentData, total, currency, session } = checkout;
  const { managed_payments } = session;
  return newPaymentIntent({ ...intentData, amount: total, currency, managed_payments });
}

function withIntent(checkout: Checkout, { id }: Stripe.PaymentIntent): Checkout {
  return { ...checkout, session: { ...checkout.session, payment_intent: id }, intentId: id };
}

/** The session stays open if the card is declined or challenged. */
export function payNow(account: Account, checkout: Checkout, payer: Payer): void {
  if (checkout.total === 0) {
    complete(account, checkout, payer, 'no_payment_required');
    return;
  }
  const intent = chargeNow(account, intentFor(account, checkout), payer);
  const tried = withIntent(checkout, intent);
  if (intent.status === 'succeeded') complete(account, tried, payer, 'paid');
  else account.checkouts.put(tried.session.id, tried);
}

export function payWithDelay(account: Account, checkout: Checkout, payer: Payer): void {
  if (checkout.total === 0) {
    payNow(account, checkout, payer);
    return;
  }
  const intent = chargeSlowly(account, intentFor(account, checkout), payer);
  const clearsAt = nowInSeconds() + DELAYED_PAYMENT_SECONDS;
  complete(account, { ...withIntent(checkout, intent), clearsAt }, payer, 'unpaid');
}

export function endDelayedPayment(
  account: Account,
  checkout: Checkout | undefined,
  result: Result,
): void {
  if (!checkout?.clearsAt) {
    throw new StripeRefusal('This Checkout Session has no delayed payment under way.');
  }
  const succeeded = result === 'succeeded';
  endCharge(account, intentFor(account, checkout), succeeded ? undefined : GENERIC_DECLINE);
  saveAndAnnounce(
    account,
    { ...checkout, clearsAt: null },
    { payment_status: succeeded ? 'paid' : 'unpaid' },
    `checkout.session.async_payment_${result}`,
  );
}

export function expire(account: Account, checkout: Checkout): void {
  const { status } = checkout.session;
  if (status !== 'open') {
    throw new StripeRefusal(`Only an open Checkout Session can be expired; this one is ${status}.`);
  }
  if (checkout.intentId !== null) cancelIntent(account, intentFor(account, checkout), 'expired');
  saveAndAnnounce(account, checkout, { status: 'expired' }, 'checkout.session.expired');
}

/** Lapses the sessions and clears the delayed payments whose time has come. */
export function catchUp(account: Account): void {
  const now = nowInSeconds();
  account.journal.transaction(() => {
    for (const checkout of account.checkouts.all()) {
      const { session, clearsAt } = checkout;
      if (session.status === 'open' && session.expires_at <= now) expire(account, checkout);
      if (clearsAt !== null && clearsAt <= now) endDelayedPayment(account, checkout, 'succeeded');
    }
  });
}
