import * as z from 'zod/mini';
import { decimalAmount, timestamp } from '../api/fields.ts';
import { scriptStatuses, scriptSummary } from '../catalogue/script.ts';
import { currencies } from '../money/money.ts';

/** Shoppers see a bundle only while it is `offered`; the others say why they do not. */
const bundleStates = [
  'offered',
  'switched_off',
  'currency_changed',
  'script_deleted',
  'script_off_sale',
] as const;
export type BundleState = (typeof bundleStates)[number];

const member = z.pick(scriptSummary, {
  id: true,
  name: true,
  short_description: true,
  thumbnail_url: true,
  price: true,
  sale_price: true,
  sale_start_date: true,
  sale_end_date: true,
  store_sale: true,
});

export const bundle = z.object({
  id: z.uuid(),
  name: z.string(),
  description: z.string(),
  /** For all of its scripts, unless they cost less apart. */
  price: decimalAmount,
  scripts: z.array(member),
});

export const adminBundle = z.extend(bundle, {
  is_active: z.boolean(),
  state: z.enum(bundleStates),
  /** The store's currency when the price was set. */
  currency: z.enum(currencies),
  scripts: z.array(z.extend(member, { status: z.enum(scriptStatuses) })),
  updated_at: timestamp,
});

export type Bundle = z.output<typeof bundle>;
export type BundleMember = z.output<typeof member>;
export type AdminBundle = z.output<typeof adminBundle>;
