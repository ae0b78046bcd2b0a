import * as z from 'zod/mini';
import { money } from './money.ts';
import { text, webUrl } from './params.ts';

const part = z.optional(money);

const item = z.strictObject({
  name: text(127),
  unit_amount: money,
  tax: part,
  quantity: z.string().check(z.regex(/^[1-9]\d{0,9}$/)),
  description: z.optional(text(127)),
  sku: z.optional(text(127)),
  url: z.optional(webUrl),
  category: z.optional(z.enum(['DIGITAL_GOODS', 'PHYSICAL_GOODS', 'DONATION'])),
});

const breakdown = z.strictObject({
  item_total: part,
  tax_total: part,
  shipping: part,
  handling: part,
  insurance: part,
  shipping_discount: part,
  discount: part,
});

const purchaseUnit = z.strictObject({
  reference_id: z.optional(text(256)),
  amount: z.extend(money, { breakdown: z.optional(breakdown) }),
  description: z.optional(text(127)),
  custom_id: z.optional(text(127)),
  invoice_id: z.optional(text(127)),
  soft_descriptor: z.optional(text(22)),
  items: z.optional(z.array(item)),
});

const context = z.strictObject({
  return_url: webUrl,
  cancel_url: webUrl,
  brand_name: z.optional(text(127)),
  locale: z.optional(z.string().check(z.regex(/^[a-z]{2}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/))),
  shipping_preference: z.optional(z.enum(['GET_FROM_FILE', 'NO_SHIPPING'])),
  user_action: z.optional(z.enum(['CONTINUE', 'PAY_NOW'])),
});

const experienceContext = z.extend(context, {
  landing_page: z.optional(z.enum(['LOGIN', 'GUEST_CHECKOUT', 'NO_PREFERENCE'])),
  payment_method_preference: z.optional(z.enum(['UNRESTRICTED', 'IMMEDIATE_PAYMENT_REQUIRED'])),
});

export const createOrderParams = z.strictObject({
  intent: z.literal('CAPTURE'),
  purchase_units: z.tuple([purchaseUnit]),
  application_context: z.optional(context),
  payment_source: z.optional(
    z.strictObject({
      paypal: z.strictObject({
        email_address: z.optional(z.email()),
        experience_context: experienceContext,
      }),
    }),
  ),
});

export type CreateOrderParams = z.infer<typeof createOrderParams>;
export type PurchaseUnit = z.infer<typeof purchaseUnit>;
export type ExperienceContext = z.infer<typeof experienceContext>;
