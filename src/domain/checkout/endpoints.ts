import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { decimalAmount, noData, requiredText, text } from '../api/fields.ts';
import { cartItems, couponCode } from '../cart/endpoints.ts';
import { currencies } from '../money/money.ts';
import { orderStatuses, purchase } from '../orders/order.ts';
import { billingInfo } from './billing.ts';

const checkoutInput = z.object({
  items: cartItems,
  /** One that cannot be used refuses the order, with a code that says why. */
  couponCode,
  /** Repeating a request with the same key gives the same order. */
  idempotencyKey: z.optional(requiredText('idempotencyKey', 200)),
  /** The total that the buyer was shown. A higher one is refused with `price_changed`. */
  expectedTotal: z.optional(decimalAmount),
  /** The currency of that total. Another one is refused too. */
  expectedCurrency: z.optional(z.enum(currencies, 'expectedCurrency is not a supported currency')),
  /** If the store needs a country or consent that is missing, it answers `details_required`. */
  billingInfo: z.optional(billingInfo),
  /** Whether the buyer ticked the consent to immediate delivery. */
  consent: z.optional(z.boolean()),
});

export type CheckoutInput = z.output<typeof checkoutInput>;

const CARD_DATA = 'Card details must never be sent to the store. Use the payment form.';
const nothing = z.nullish(z.literal('', CARD_DATA));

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
  isAdaptation: z.boolean(),
  couponCode: z.nullable(z.string()),
  /** The scripts bought, which leave the cart. An adaptation's is not among them. */
  scriptIds: z.array(z.string()),
});

const payPalOrder = z.object({ orderId: requiredText('Order ID', 255) });

export const checkoutEndpoints = {
  'POST /checkout': {
    summary: 'Order a cart from the in-page checkout; card details are refused',
    access: 'user',
    body: z.extend(checkoutInput, {
      paymentMethod: z.enum(
        ['free', 'credit_card', 'paypal'],
        'paymentMethod must be free, credit_card or paypal',
      ),
      paymentDetails: z.nullish(z.record(z.string(), nothing, CARD_DATA)),
      cardNumber: nothing,
      cvv: nothing,
    }),
    /** A card is then paid with `clientSecret` in Stripe's form, and PayPal at `url`. */
    reply: z.extend(purchase, {
      sessionId: z.string(),
      clientSecret: z.optional(z.string()),
      url: z.optional(z.string()),
    }),
  },
  'POST /stripe-checkout/create-session': {
    summary: 'Order a cart and open a hosted card payment',
    access: 'user',
    body: checkoutInput,
    reply: checkoutSession,
  },
  'POST /stripe-checkout/success': {
    summary: 'Ask Stripe what became of a hosted or in-page payment, and settle its order',
    access: 'user',
    body: z.object({ sessionId: requiredText('Session ID', 255) }),
    reply: confirmation,
  },
  'POST /stripe-checkout/cancel': {
    summary:
      "Close an order's hosted card payment, which frees its coupon; it can still be resumed",
    access: 'user',
    body: z.object({ orderId: requiredText('Order ID', 255) }),
    reply: noData,
  },
  'GET /stripe-checkout/test-session/{transactionId}': {
    summary: 'Resume an unpaid order by card, with a fresh payment if the old one has lapsed',
    access: 'user',
    reply: z.object({ session: z.object({ id: z.string(), url: z.string() }) }),
  },
  'POST /paypal-checkout/create-session': {
    summary:
      "Order a cart and open a PayPal payment; return addresses must be on the store's origin",
    access: 'user',
    body: z.extend(checkoutInput, {
      successUrl: z.optional(text('successUrl', 500)),
      cancelUrl: z.optional(text('cancelUrl', 500)),
      customerEmail: billingInfo.shape.email,
    }),
    reply: checkoutSession,
  },
  'POST /paypal-checkout/success': {
    summary: 'Capture an approved PayPal order, and settle it',
    access: 'user',
    body: payPalOrder,
    reply: confirmation,
  },
  'POST /paypal-checkout/cancel': {
    summary: 'Record that the buyer turned back at PayPal; a paid order is left alone',
    access: 'user',
    body: payPalOrder,
    reply: noData,
  },
  'GET /paypal-checkout/order-details/{orderId}': {
    summary: 'Resume an unpaid order at PayPal, with a fresh payment if the old one has lapsed',
    access: 'user',
    reply: z.object({
      order: z.object({
        id: z.string(),
        links: z.array(z.object({ rel: z.literal('approve'), href: z.string() })),
      }),
    }),
  },
  'POST /user/purchases/{id}/pay': {
    summary: 'Resume an unpaid order by its own id, even one whose payment never opened',
    access: 'user',
    reply: z.object({ id: z.string(), url: z.string() }),
  },
} as const satisfies EndpointTable;
