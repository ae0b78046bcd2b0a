import type Stripe from 'stripe';
import * as z from 'zod/mini';
import { checkoutOfIntent, requireIntent, type Account } from './account.ts';
import { checkTotal, minimumIn } from './amounts.ts';
import { StripeRefusal } from './errors.ts';
import { email, expandParams, flag, integer, list, metadata, text, unsimulated } from './params.ts';
import { intentData, newPaymentIntent } from './payment-objects.ts';
import { cancelIntent, isUnpaid } from './payments.ts';

export const createIntentParams = z.extend(expandParams, {
  ...unsimulated(
    'amount_details',
    'application_fee_amount',
    'capture_method',
    'confirm',
    'confirmation_method',
    'confirmation_token',
    'customer',
    'excluded_payment_method_types',
    'off_session',
    'on_behalf_of',
    'payment_method',
    'payment_method_configuration',
    'payment_method_data',
    'payment_method_options',
    'return_url',
    'setup_future_usage',
    'shipping',
    'statement_descriptor',
    'transfer_data',
    'transfer_group',
  ),
  amount: integer(1),
  currency: text(3),
  allowed_payment_method_types: z.optional(list(z.enum(['card', 'link']))),
  automatic_payment_methods: z.optional(
    z.strictObject({
      enabled: z.pipe(flag, z.literal(true)),
      allow_redirects: z.optional(z.enum(['always', 'never'])),
    }),
  ),
  description: z.optional(text(1000)),
  metadata: z.optional(metadata),
  receipt_email: z.optional(email),
  statement_descriptor_suffix: z.optional(text(22)),
});

export const cancelIntentParams = z.extend(expandParams, {
  cancellation_reason: z.optional(
    z.enum(['abandoned', 'duplicate', 'fraudulent', 'requested_by_customer']),
  ),
});

export function createIntent(
  account: Account,
  params: z.infer<typeof createIntentParams>,
): Stripe.PaymentIntent {
  const currency = params.currency.toLowerCase();
  checkTotal(params.amount, minimumIn(currency, 'currency'), currency);
  const intent = newPaymentIntent({
    ...intentData(params),
    amount: params.amount,
    currency,
    allowed_payment_method_types: params.allowed_payment_method_types ?? null,
    automatic_payment_methods: params.automatic_payment_methods ?? { enabled: true },
  });
  account.intents.put(intent.id, intent);
  return intent;
}

/** The PaymentIntent, if it can still be confirmed or cancelled by a call that names it. */
export function requireOpenIntent(account: Account, id: string): Stripe.PaymentIntent {
  const intent = requireIntent(account, id);
  const code = 'payment_intent_unexpected_state';
  if (checkoutOfIntent(account, id)) {
    throw new StripeRefusal('This PaymentIntent belongs to a Checkout Session: use that instead.');
  }
  if (!isUnpaid(intent)) {
    throw new StripeRefusal(`This PaymentIntent's status is ${intent.status}.`, { code });
  }
  return intent;
}

export function cancelOwnIntent(
  account: Account,
  id: string,
  params: z.infer<typeof cancelIntentParams>,
): Stripe.PaymentIntent {
  return cancelIntent(account, requireOpenIntent(account, id), params.cancellation_reason ?? null);
}
