import type Stripe from 'stripe';
import { nowInSeconds } from '../clock.ts';
import { idOf, required, type Account } from './account.ts';
import type { Decline, Payer } from './cards.ts';
import { newPendingCharge } from './charge-objects.ts';
import { announce } from './events.ts';

type Intent = Stripe.PaymentIntent;
type IntentEvent = Extract<Stripe.Event.Type, `payment_intent.${string}`>;

function saveAndAnnounce(account: Account, intent: Intent, type: IntentEvent): Intent {
  account.intents.put(intent.id, intent);
  announce(account, type, intent);
  return intent;
}

export function chargeOf(account: Account, intent: Intent): Stripe.Charge {
  return required(account.charges, 'charge', idOf(intent.latest_charge));
}

/** Opens a pending charge. A second try after a decline reuses the PaymentIntent, as at Stripe. */
function openCharge(account: Account, intent: Intent, payer: Payer): Intent {
  const charge = newPendingCharge(intent, payer);
  account.charges.put(charge.id, charge);
  return {
    ...intent,
    status: 'processing',
    latest_charge: charge.id,
    payment_method: charge.payment_method,
    last_payment_error: null,
    next_action: null,
  };
}

export function failIntent(
  account: Account,
  intent: Intent,
  decline: Decline,
  charge?: string,
): Intent {
  const failed: Intent = {
    ...intent,
    status: 'requires_payment_method',
    payment_method: null,
    next_action: null,
    last_payment_error: {
      type: charge ? 'card_error' : 'invalid_request_error',
      ...decline,
      charge,
    },
  };
  return saveAndAnnounce(account, failed, 'payment_intent.payment_failed');
}

/** Ends the pending charge: well, unless a decline is given. */
export function endCharge(account: Account, intent: Intent, decline?: Decline): Intent {
  const charge = chargeOf(account, intent);
  if (decline) {
    const failure = { failure_code: decline.code, failure_message: decline.message };
    account.charges.put(charge.id, { ...charge, ...failure, status: 'failed' });
    return failIntent(account, intent, decline, charge.id);
  }
  const captured = { paid: true, captured: true, amount_captured: charge.amount };
  account.charges.put(charge.id, { ...charge, ...captured, status: 'succeeded' });
  const paid: Intent = { ...intent, amount_received: intent.amount, status: 'succeeded' };
  return saveAndAnnounce(account, paid, 'payment_intent.succeeded');
}

/** Charges the card, unless its bank first wants the payer to pass 3-D Secure. */
export function chargeNow(account: Account, intent: Intent, payer: Payer): Intent {
  if (!payer.card.challenge) {
    return endCharge(account, openCharge(account, intent, payer), payer.card.decline);
  }
  account.challenges.put(intent.id, payer);
  const waiting: Intent = {
    ...intent,
    status: 'requires_action',
    last_payment_error: null,
    next_action: { type: 'use_stripe_sdk', use_stripe_sdk: {} },
  };
  return saveAndAnnounce(account, waiting, 'payment_intent.requires_action');
}

export function chargeSlowly(account: Account, intent: Intent, payer: Payer): Intent {
  return saveAndAnnounce(account, openCharge(account, intent, payer), 'payment_intent.processing');
}

export function isUnpaid({ status }: Intent): boolean {
  return status === 'requires_payment_method' || status === 'requires_action';
}

export function cancelIntent(
  account: Account,
  intent: Intent,
  reason: Intent['cancellation_reason'],
): Intent {
  const canceled: Intent = {
    ...intent,
    status: 'canceled',
    next_action: null,
    canceled_at: nowInSeconds(),
    cancellation_reason: reason,
  };
  return saveAndAnnounce(account, canceled, 'payment_intent.canceled');
}
