import type Stripe from 'stripe';
import { nowInSeconds } from '../clock.ts';
import { newId, type IntentData } from './account.ts';

type IntentTerms = IntentData &
  Pick<Stripe.PaymentIntent, 'amount' | 'currency'> &
  Partial<Stripe.PaymentIntent>;

export function intentData(given: Partial<IntentData> = {}): IntentData {
  return {
    description: given.description ?? null,
    metadata: given.metadata ?? {},
    receipt_email: given.receipt_email ?? null,
    statement_descriptor_suffix: given.statement_descriptor_suffix ?? null,
  };
}

export function newPaymentIntent(terms: IntentTerms): Stripe.PaymentIntent {
  const id = newId('pi');
  return {
    id,
    object: 'payment_intent',
    allowed_payment_method_types: null,
    amount_capturable: 0,
    amount_details: { tip: {} },
    amount_received: 0,
    application: null,
    application_fee_amount: null,
    automatic_payment_methods: null,
    canceled_at: null,
    cancellation_reason: null,
    capture_method: 'automatic_async',
    client_secret: newId(`${id}_secret`),
    confirmation_method: 'automatic',
    created: nowInSeconds(),
    customer: null,
    customer_account: null,
    excluded_payment_method_types: null,
    last_payment_error: null,
    latest_charge: null,
    livemode: false,
    managed_payments: null,
    next_action: null,
    on_behalf_of: null,
    payment_method: null,
    payment_method_configuration_details: null,
    payment_method_options: {},
    payment_method_types: ['card'],
    payment_record: null,
    processing: null,
    review: null,
    setup_future_usage: null,
    shipping: null,
    source: null,
    statement_descriptor: null,
    status: 'requires_payment_method',
    transfer_data: null,
    transfer_group: null,
    ...terms,
  };
}
