import type Stripe from 'stripe';
import { nowInSeconds } from '../clock.ts';
import { newId, type Account, type Checkout } from './account.ts';
import { intentData } from './payment-objects.ts';
import type { CreateSessionParams } from './session-params.ts';
import { checkedExpiry, checkedPrice, checkManagedPayments, checkMode } from './session-rules.ts';

/** The fields of features that the sandbox leaves out, as Stripe returns them when unused. */
const UNUSED_FIELDS = {
  after_expiration: null,
  automatic_tax: { enabled: false, liability: null, provider: null, status: null },
  collected_information: null,
  consent: null,
  consent_collection: null,
  currency_conversion: null,
  custom_fields: [],
  customer: null,
  customer_account: null,
  discounts: [],
  invoice: null,
  invoice_creation: null,
  origin_context: null,
  payment_link: null,
  payment_method_configuration_details: null,
  payment_method_options: {},
  permissions: null,
  phone_number_collection: { enabled: false },
  recovered_from: null,
  saved_payment_method_options: null,
  setup_intent: null,
  shipping_address_collection: null,
  shipping_cost: null,
  shipping_options: [],
  subscription: null,
  wallet_options: null,
} satisfies Partial<Stripe.Checkout.Session>;

export function createSession(account: Account, params: CreateSessionParams): Checkout {
  checkMode(params);
  checkManagedPayments(params);
  const { currency, total } = checkedPrice(params);
  const created = nowInSeconds();
  const id = newId('cs_test');

  const session: Stripe.Checkout.Session = {
    id,
    object: 'checkout.session',
    ...UNUSED_FIELDS,
    adaptive_pricing: params.adaptive_pricing ?? { enabled: true },
    allow_promotion_codes: params.allow_promotion_codes ?? null,
    allowed_payment_method_types: params.allowed_payment_method_types ?? null,
    excluded_payment_method_types: params.excluded_payment_method_types,
    amount_subtotal: total,
    amount_total: total,
    billing_address_collection: params.billing_address_collection ?? null,
    cancel_url: params.cancel_url ?? null,
    client_reference_id: params.client_reference_id ?? null,
    client_secret: params.ui_mode === 'elements' ? newId(`${id}_secret`) : null,
    created,
    currency,
    custom_text: {
      after_submit: params.custom_text?.after_submit ?? null,
      shipping_address: null,
      submit: params.custom_text?.submit ?? null,
      terms_of_service_acceptance: null,
    },
    customer_creation: 'if_required',
    customer_details: null,
    customer_email: params.customer_email ?? null,
    expires_at: checkedExpiry(params, created),
    integration_identifier: params.integration_identifier ?? null,
    livemode: false,
    locale: params.locale ?? null,
    managed_payments: params.managed_payments ?? { enabled: true },
    metadata: params.metadata ?? {},
    mode: 'payment',
    payment_intent: null,
    payment_method_collection: 'if_required',
    payment_method_types: ['card'],
    payment_status: 'unpaid',
    return_url: params.return_url,
    status: 'open',
    submit_type: params.submit_type ?? null,
    success_url: params.success_url ?? null,
    total_details: { amount_discount: 0, amount_shipping: 0, amount_tax: 0 },
    ui_mode: params.ui_mode ?? 'hosted_page',
    // Filled in on reading, because the sandbox's port can change between runs.
    url: null,
  };

  const checkout: Checkout = {
    session,
    currency,
    total,
    lines: params.line_items.map(({ quantity, price_data }) => ({
      name: price_data.product_data.name,
      quantity,
      unitAmount: price_data.unit_amount,
    })),
    intentData: intentData(params.payment_intent_data),
    intentId: null,
    clearsAt: null,
  };
  account.checkouts.put(session.id, checkout);
  return checkout;
}
