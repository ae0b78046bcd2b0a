import * as z from 'zod/mini';
import {
  email,
  expandParams,
  listParams,
  flag,
  integer,
  list,
  metadata,
  text,
  unsimulated,
  webUrl,
} from './params.ts';

const toggle = z.optional(z.strictObject({ enabled: flag }));
const customText = z.optional(z.strictObject({ message: text(1200) }));

const lineItem = z.strictObject({
  ...unsimulated('price', 'adjustable_quantity', 'tax_rates'),
  quantity: integer(1, 999_999),
  metadata: z.optional(metadata),
  price_data: z.strictObject({
    ...unsimulated('product', 'recurring', 'unit_amount_decimal'),
    currency: text(3),
    unit_amount: integer(),
    tax_behavior: z.optional(z.enum(['exclusive', 'inclusive', 'unspecified'])),
    product_data: z.strictObject({
      ...unsimulated('tax_details', 'unit_label'),
      name: text(250),
      description: z.optional(text()),
      images: z.optional(list(webUrl, 8)),
      metadata: z.optional(metadata),
      tax_code: z.optional(z.string().check(z.regex(/^txcd_\d{8}$/, 'must be a tax code'))),
    }),
  }),
});

export const createSessionParams = z.extend(expandParams, {
  ...unsimulated(
    'after_expiration',
    'branding_settings',
    'consent_collection',
    'currency',
    'custom_fields',
    'customer',
    'customer_account',
    'customer_update',
    'discounts',
    'invoice_creation',
    'name_collection',
    'optional_items',
    'origin_context',
    'payment_method_collection',
    'payment_method_configuration',
    'payment_method_data',
    'payment_method_options',
    'permissions',
    'phone_number_collection',
    'redirect_on_completion',
    'saved_payment_method_options',
    'setup_intent_data',
    'shipping_address_collection',
    'shipping_options',
    'subscription_data',
    'tax_id_collection',
    'wallet_options',
  ),
  mode: z.enum(['payment', 'setup', 'subscription']),
  ui_mode: z.optional(z.enum(['hosted_page', 'embedded_page', 'elements', 'form'])),
  line_items: list(lineItem, 100),
  success_url: z.optional(webUrl),
  cancel_url: z.optional(webUrl),
  return_url: z.optional(webUrl),
  expires_at: z.optional(integer()),
  client_reference_id: z.optional(text(200)),
  customer_email: z.optional(email),
  customer_creation: z.optional(z.enum(['always', 'if_required'])),
  integration_identifier: z.optional(text(200)),
  locale: z.optional(z.string().check(z.regex(/^(auto|[a-z]{2,3}(-\w+)?)$/, 'must be a locale'))),
  metadata: z.optional(metadata),
  managed_payments: toggle,
  adaptive_pricing: toggle,
  automatic_tax: toggle,
  allow_promotion_codes: z.optional(flag),
  allowed_payment_method_types: z.optional(list(text())),
  excluded_payment_method_types: z.optional(list(text())),
  billing_address_collection: z.optional(z.enum(['auto', 'required'])),
  submit_type: z.optional(z.enum(['auto', 'book', 'donate', 'pay', 'subscribe'])),
  custom_text: z.optional(
    z.strictObject({
      ...unsimulated('shipping_address', 'terms_of_service_acceptance'),
      submit: customText,
      after_submit: customText,
    }),
  ),
  payment_intent_data: z.optional(
    z.strictObject({
      ...unsimulated(
        'application_fee_amount',
        'capture_method',
        'on_behalf_of',
        'setup_future_usage',
        'shipping',
        'statement_descriptor',
        'transfer_data',
        'transfer_group',
      ),
      description: z.optional(text(1000)),
      metadata: z.optional(metadata),
      receipt_email: z.optional(email),
      statement_descriptor_suffix: z.optional(text(22)),
    }),
  ),
});

export type CreateSessionParams = z.infer<typeof createSessionParams>;

export const listSessionsParams = z.extend(listParams, {
  ...unsimulated(
    'customer',
    'customer_account',
    'customer_details',
    'payment_link',
    'subscription',
  ),
  status: z.optional(z.enum(['open', 'complete', 'expired'])),
  payment_intent: z.optional(text()),
});
