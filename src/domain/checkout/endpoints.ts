import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { decimalAmount, noData, requiredText } from '../api/fields.ts';
import { cartItems } from '../cart/endpoints.ts';
import { currencies } from '../money/money.ts';
import { orderStatuses } from '../orders/order.ts';

const checkoutInput = z.object({
  items: cartItems,
  /** Repeating a request with the same key gives the same order. */
  idempotencyKey: z.optional(requiredText('idempotencyKey', 200)),
  /** The total that the buyer was shown. A higher one is refused with `price_changed`. */
  expectedTotal: z.optional(decimalAmount),
});

/** A free order has no `url`, and its `sessionId` is `free_` followed by the order's id. */
const checkoutSession = z.object({
  url: z.optional(z.string()),
  sessionId: z.string(),
  orderId: z.uuid(),
});

const confirmation = z.object({
  id: z.uuid(),
  /** `pending` until a slow payment method clears. */
  status: z.enum(orderStatuses),
  total: decimalAmount,
  currency: z.enum(currencies),
  isFreeOrder: z.boolean(),
  scriptIds: z.array(z.string()),
});

export const checkoutEndpoints = {
  'POST /stripe-checkout/create-session': {
    summary: 'Order a cart and open a hosted card payment',
    access: 'user',
    body: checkoutInput,
    reply: checkoutSession,
  },
  'POST /stripe-checkout/success': {
    summary: 'Ask Stripe what became of a payment, and settle its order',
    access: 'user',
    body: z.object({ sessionId: requiredText('Session ID', 255) }),
    reply: confirmation,
  },
  'GET /stripe-checkout/test-session/{transactionId}': {
    summary: 'Resume an unpaid order, with a fresh payment if the old one has lapsed',
    access: 'user',
    reply: z.object({ session: z.object({ id: z.string(), url: z.string() }) }),
  },
  'POST /webhooks/stripe': {
    summary: "Take one of Stripe's signed events",
    access: 'public',
    accepts: 'raw',
    reply: noData,
  },
} as const satisfies EndpointTable;
