import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { requiredText, text } from '../api/fields.ts';
import { billingInfo } from '../checkout/billing.ts';
import { MAX_CODE_LENGTH } from '../coupons/code.ts';
import { couponRefusals } from '../coupons/refusals.ts';
import { purchaseItem } from '../orders/order.ts';
import { lineProblems, MAX_CART_ITEMS } from './lines.ts';
import { quotedTotals } from './totals.ts';

/** Only each item's id is read: the server prices everything from its own catalogue. */
export const cartItems = z
  .array(
    z.object({ id: requiredText('Item id', 100) }, 'Each item needs an id'),
    'items must be a list',
  )
  .check(z.maxLength(MAX_CART_ITEMS, `A cart holds at most ${MAX_CART_ITEMS} scripts`));

/** In any case, with any spaces. Empty means none. */
export const couponCode = z.nullish(text('A coupon code', 2 * MAX_CODE_LENGTH));

const cartLine = z.object({
  id: z.string(),
  name: z.nullable(z.string()),
  ...z.pick(purchaseItem, {
    list_price: true,
    bundle: true,
    bundle_discount: true,
    coupon_discount: true,
    price: true,
  }).shape,
  /** Why the script cannot be bought. Such a line is left out of the totals. */
  problem: z.nullable(z.enum(lineProblems)),
});

export const cartEndpoints = {
  'POST /cart/calculate-totals': {
    summary: "Price a cart; without a billing country, tax follows the caller's IP",
    access: 'optional',
    body: z.object({ items: cartItems, billingInfo: z.optional(billingInfo), couponCode }),
    reply: z.extend(quotedTotals, {
      /** The country that the tax was worked out for. */
      country: z.nullable(z.string()),
      items: z.array(cartLine),
      /** The coupon that these totals are after. */
      coupon_code: z.nullable(z.string()),
      /** Why the coupon that was sent is not. The totals are then without it. */
      coupon_refusal: z.nullable(z.object({ code: z.enum(couponRefusals), message: z.string() })),
    }),
  },
  'POST /cart/validate': {
    summary: 'Check that a cart can be bought',
    access: 'optional',
    body: z.object({ items: cartItems, couponCode }),
    reply: z.object({
      isValid: z.boolean(),
      /** Present when the shopper owns any of the scripts: their ids. */
      alreadyOwned: z.optional(z.array(z.string())),
      error: z.optional(z.string()),
    }),
  },
} as const satisfies EndpointTable;
