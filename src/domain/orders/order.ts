import * as z from 'zod/mini';
import { decimalAmount, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';
import { refund, refundRequest } from '../refunds/refund.ts';

/** `uncompleted` awaits the buyer; `pending` awaits a slow payment method, such as a bank debit. */
export const orderStatuses = [
  'uncompleted',
  'pending',
  'completed',
  'failed',
  'canceled',
  'refunded',
] as const;
export type OrderStatus = (typeof orderStatuses)[number];

export const paymentMethods = ['stripe', 'paypal', 'free'] as const;
export type PaymentMethod = (typeof paymentMethods)[number];

/** A licence is suspended while its payment is disputed. */
export const licenceStatuses = ['active', 'suspended', 'revoked'] as const;

export const invoiceKinds = ['invoice', 'credit_note'] as const;

/** An adaptation is work on a script that the buyer owns, and is an order of its own. */
export const itemKinds = ['script', 'adaptation'] as const;
export type ItemKind = (typeof itemKinds)[number];

export const purchaseItem = z.object({
  id: z.uuid(),
  kind: z.enum(itemKinds),
  /** The catalogue's price at the time, with any sale. */
  list_price: decimalAmount,
  bundle: z.nullable(z.object({ id: z.uuid(), name: z.string() })),
  bundle_discount: decimalAmount,
  coupon_discount: decimalAmount,
  /** What was charged: the list price less both discounts. */
  price: decimalAmount,
  /** What was paid for it with tax, and so what its refund returns. */
  total: decimalAmount,
  /** Whether a refund of this line has been made, or is under way. */
  refunded: z.boolean(),
  created_at: timestamp,
  /** When an adaptation's present file was delivered. */
  delivered_at: z.nullable(timestamp),
  /** Whether the buyer holds a licence from this line. */
  downloadable: z.boolean(),
  /** The name is the one bought; the version is the one that a download gives today. */
  package: z.object({
    id: z.string(),
    name: z.string(),
    version: z.string(),
    thumbnail_url: z.nullable(z.string()),
    image_url: z.nullable(z.string()),
    /** Whether the script still has a public page. */
    listed: z.boolean(),
  }),
});

/** An order as its buyer sees it. */
export const purchase = z.object({
  id: z.uuid(),
  created_at: timestamp,
  paid_at: z.nullable(timestamp),
  payment_status: z.enum(orderStatuses),
  payment_method: z.enum(paymentMethods),
  /** The provider's id for the latest attempt to pay. */
  transaction_id: z.nullable(z.string()),
  currency: z.enum(currencies),
  subtotal: decimalAmount,
  tax: decimalAmount,
  total_amount: decimalAmount,
  tax_rate: z.number(),
  tax_included: z.boolean(),
  reverse_charge: z.boolean(),
  coupon_code: z.nullable(z.string()),
  items: z.array(purchaseItem),
  /** What refunds have returned so far. */
  refunded_amount: decimalAmount,
  /** What could still be refunded. */
  refundable_amount: decimalAmount,
  /** Whether downloads are on hold because the payment is disputed. */
  disputed: z.boolean(),
  refunds: z.array(refund),
  refund_requests: z.array(refundRequest),
  /** Each is a PDF at `/api/invoices/{id}`. */
  invoices: z.array(
    z.object({
      id: z.uuid(),
      kind: z.enum(invoiceKinds),
      number: z.string(),
      issued_at: timestamp,
    }),
  ),
});

export type Purchase = z.output<typeof purchase>;
