import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { decimalAmount, requiredText } from '../api/fields.ts';
import { billingInfo } from '../checkout/billing.ts';
import { currencies } from '../money/money.ts';
import { lineProblems, MAX_CART_ITEMS } from './quote.ts';

/** Only each item's id is read: the server prices everything from its own catalogue. */
export const cartItems = z
  .array(
    z.object({ id: requiredText('Item id', 100) }, 'Each item needs an id'),
    'items must be a list',
  )
  .check(z.maxLength(MAX_CART_ITEMS, `A cart holds at most ${MAX_CART_ITEMS} scripts`));

const cartLine = z.object({
  id: z.string(),
  name: z.nullable(z.string()),
  price: decimalAmount,
  /** Why the script cannot be bought. Such a line is left out of the totals. */
  problem: z.nullable(z.enum(lineProblems)),
});

export const cartEndpoints = {
  'POST /cart/calculate-totals': {
    summary: "Price a cart; without a billing country, tax follows the caller's IP",
    access: 'optional',
    body: z.object({ items: cartItems, billingInfo: z.optional(billingInfo) }),
    reply: z.object({
      subtotal: decimalAmount,
      tax: decimalAmount,
      total: decimalAmount,
      currency: z.enum(currencies),
      taxRate: z.number(),
      /** Whether the items' prices hold the tax. The subtotal never does. */
      taxIncluded: z.boolean(),
      reverseCharge: z.boolean(),
      /** The country that the tax was worked out for. */
      country: z.nullable(z.string()),
      items: z.array(cartLine),
    }),
  },
  'POST /cart/validate': {
    summary: 'Check that a cart can be bought',
    access: 'optional',
    body: z.object({ items: cartItems }),
    reply: z.object({
      isValid: z.boolean(),
      /** Present when the shopper owns any of the scripts: their ids. */
      alreadyOwned: z.optional(z.array(z.string())),
      error: z.optional(z.string()),
    }),
  },
} as const satisfies EndpointTable;
