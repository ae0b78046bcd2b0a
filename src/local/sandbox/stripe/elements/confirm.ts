import type Stripe from 'stripe';
import * as z from 'zod/mini';
import { required, requireIntent, type Account, type Checkout } from '../account.ts';
import { EXPIRED_CARD, FAILED_CHALLENGE, testCard, type Payer } from '../cards.ts';
import { StripeRefusal } from '../errors.ts';
import { requireOpenIntent } from '../intents.ts';
import { chargeNow, failIntent } from '../payments.ts';
import { catchUp, payNow } from '../session-lifecycle.ts';
import { digitsOf, firstProblem } from './card-fields.ts';
import type { PaymentView } from './protocol.ts';

export const lookup = z.strictObject({ clientSecret: z.string() });
export const challengeAnswer = z.extend(lookup, { passed: z.boolean() });
export const confirmation = z.extend(lookup, {
  card: z.strictObject({
    number: z.string(),
    holder: z.string(),
    expiry: z.string(),
    cvv: z.string(),
  }),
  email: z.optional(z.email()),
  country: z.optional(z.string().check(z.regex(/^[A-Z]{2}$/))),
  expected: z.optional(z.strictObject({ amount: z.int(), currency: z.string() })),
});

export type Confirmation = z.infer<typeof confirmation>;

type Target =
  | { checkout: Checkout; intent: Stripe.PaymentIntent | undefined }
  | { checkout?: undefined; intent: Stripe.PaymentIntent };

function targetOf(account: Account, clientSecret: string): Target {
  catchUp(account);
  const [id = ''] = clientSecret.split('_secret_');
  const checkout = account.checkouts.get(id);
  if (checkout?.session.client_secret === clientSecret) {
    return {
      checkout,
      intent: checkout.intentId ? requireIntent(account, checkout.intentId) : undefined,
    };
  }
  const intent = account.intents.get(id);
  if (intent?.client_secret === clientSecret) return { intent };
  throw new StripeRefusal('No payment has that client secret.', { code: 'resource_missing' });
}

export function view(account: Account, { clientSecret }: z.infer<typeof lookup>): PaymentView {
  const { checkout, intent } = targetOf(account, clientSecret);
  const shown: PaymentView = {};
  if (intent) {
    const { id, object, amount, currency, status, client_secret, last_payment_error } = intent;
    shown.intent = { id, object, amount, currency, status, client_secret, last_payment_error };
  }
  if (checkout) {
    const { total, currency } = checkout;
    const { id, status, payment_status, customer_email, return_url } = checkout.session;
    shown.session = { id, status, payment_status, customer_email, return_url, total, currency };
  }
  return shown;
}

function outcome(account: Account, clientSecret: string): PaymentView {
  const shown = view(account, { clientSecret });
  const failure = shown.intent?.last_payment_error;
  if (!failure) return shown;
  const { type, code, decline_code, message = '' } = failure;
  return { ...shown, error: { type, code, decline_code, message } };
}

function pay(account: Account, { checkout, intent }: Target, payer: Payer): void {
  if (!checkout) {
    chargeNow(account, requireOpenIntent(account, intent.id), payer);
    return;
  }
  const { status } = checkout.session;
  if (status !== 'open') throw new StripeRefusal(`This Checkout Session is ${status}.`);
  if (!payer.email) throw new StripeRefusal('A Checkout Session needs an email address.');
  payNow(account, checkout, payer);
}

function payerOf({ card, email, country }: Confirmation, checkout?: Checkout): Payer {
  const expiry = {
    month: Number(card.expiry.slice(0, 2)),
    year: 2000 + Number(card.expiry.slice(3)),
  };
  const expired = Date.UTC(expiry.year, expiry.month) <= Date.now();
  return {
    card: {
      ...testCard(digitsOf(card.number)),
      ...(expired && { challenge: false, decline: EXPIRED_CARD }),
    },
    expiry,
    name: card.holder,
    email: checkout?.session.customer_email ?? email ?? null,
    country: country ?? null,
  };
}

/** Pays a PaymentIntent, or an `elements` Checkout Session, with what was typed in the card form. */
export function confirm(account: Account, request: Confirmation): PaymentView {
  const target = targetOf(account, request.clientSecret);
  const problem = firstProblem(request.card);
  if (problem)
    return { error: { type: 'validation_error', code: problem.code, message: problem.message } };
  const { expected } = request;
  if (
    expected &&
    (expected.amount !== target.intent?.amount || expected.currency !== target.intent.currency)
  ) {
    throw new StripeRefusal(
      "The amount and currency given to Elements are not the PaymentIntent's.",
    );
  }
  pay(account, target, payerOf(request, target.checkout));
  return outcome(account, request.clientSecret);
}

export function answerChallenge(
  account: Account,
  { clientSecret, passed }: z.infer<typeof challengeAnswer>,
): PaymentView {
  const target = targetOf(account, clientSecret);
  const { intent } = target;
  if (intent?.status !== 'requires_action') {
    throw new StripeRefusal('This payment is not waiting for 3-D Secure.', {
      code: 'payment_intent_unexpected_state',
    });
  }
  const payer = required(account.challenges, 'challenge', intent.id);
  if (passed) pay(account, target, { ...payer, card: { ...payer.card, challenge: false } });
  else failIntent(account, intent, FAILED_CHALLENGE);
  return outcome(account, clientSecret);
}
