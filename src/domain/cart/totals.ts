import * as z from 'zod/mini';
import { decimalAmount } from '../api/fields.ts';
import { currencies } from '../money/money.ts';

/** What a quote comes to, as the API gives it. */
export const quotedTotals = z.object({
  subtotal: decimalAmount,
  tax: decimalAmount,
  total: decimalAmount,
  currency: z.enum(currencies),
  taxRate: z.number(),
  /** Whether the items' prices hold the tax. The subtotal never does. */
  taxIncluded: z.boolean(),
  reverseCharge: z.boolean(),
});
