import * as z from 'zod/mini';
import { decimalAmount, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';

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

const purchaseItem = z.object({
  id: z.uuid(),
  price: decimalAmount,
  created_at: timestamp,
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
  items: z.array(purchaseItem),
});

export type Purchase = z.output<typeof purchase>;
