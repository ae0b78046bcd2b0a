import * as z from 'zod/mini';
import { decimalAmount, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';
import { dispute } from '../payments/dispute.ts';
import { licenceStatuses, orderStatuses, paymentMethods, purchase, purchaseItem } from './order.ts';

/** `date`, `amount` and `status` repeat `created_at`, `total_amount` and `payment_status`. */
export const adminPurchaseSummary = z.object({
  id: z.uuid(),
  date: timestamp,
  created_at: timestamp,
  amount: decimalAmount,
  total_amount: decimalAmount,
  status: z.enum(orderStatuses),
  payment_status: z.enum(orderStatuses),
  currency: z.enum(currencies),
  payment_method: z.enum(paymentMethods),
  transaction_id: z.nullable(z.string()),
  /** Null once the buyer has been erased. */
  user: z.nullable(z.object({ id: z.uuid(), username: z.string(), email: z.string() })),
});

const nullableText = z.nullable(z.string());

export const adminPurchase = z.object({
  ...purchase.shape,
  ...adminPurchaseSummary.shape,
  updated_at: timestamp,
  billing_email: nullableText,
  billing_name: nullableText,
  billing_address: nullableText,
  vat_number: nullableText,
  ip_address: nullableText,
  /** Where the buyer said they were, where their IP was, and where their card or PayPal is from. */
  countries: z.object({ billing: nullableText, ip: nullableText, payment: nullableText }),
  consent: z.nullable(z.object({ text: z.string(), given_at: timestamp })),
  notes: z.string(),
  /** What lost disputes took back. */
  charged_back: decimalAmount,
  items: z.array(
    z.extend(purchaseItem, {
      name: z.string(),
      /** Whether the script has been deleted since, and so cannot be opened. */
      archived: z.boolean(),
      licenses: z.array(z.object({ id: z.uuid(), status: z.enum(licenceStatuses) })),
    }),
  ),
  disputes: z.array(dispute),
  /** Oldest first. */
  timeline: z.array(z.object({ title: z.string(), detail: z.string(), created_at: timestamp })),
});

export type AdminPurchaseSummary = z.output<typeof adminPurchaseSummary>;
export type AdminPurchase = z.output<typeof adminPurchase>;
