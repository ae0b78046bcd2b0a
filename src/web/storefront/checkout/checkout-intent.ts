import * as z from 'zod/mini';
import { billingInfo } from '#domain/checkout/billing.ts';
import { currencies, type Currency } from '#domain/money/money.ts';

const INTENT_KEY = 'checkout';
const DIRECT_PURCHASE_KEY = 'direct_purchase';
const TIMESTAMP_KEY = 'checkout_timestamp';
const BUY_NOW_TOLERANCE_MS = 60_000;

const checkoutIntent = z.object({
  items: z.array(z.object({ id: z.string() })),
  /** The total that the buyer was looking at. The server refuses to charge more. */
  expectedTotal: z.number(),
  expectedCurrency: z.optional(z.enum(currencies)),
  idempotencyKey: z.string(),
  couponCode: z.optional(z.string()),
  /** These are there once the buyer has been through the checkout form. */
  billingInfo: z.optional(billingInfo),
  consent: z.optional(z.boolean()),
});

/** What a buyer set out to pay for. It is kept in the tab across sign-in and the hand-off page. */
export type CheckoutIntent = z.output<typeof checkoutIntent>;

export function newIntent(
  items: readonly { id: string }[],
  shown: { total: number; currency?: Currency },
  couponCode?: string | null,
): CheckoutIntent {
  return {
    items: items.map(({ id }) => ({ id })),
    expectedTotal: shown.total,
    expectedCurrency: shown.currency,
    couponCode: couponCode || undefined,
    idempotencyKey: `${Date.now()}-${crypto.randomUUID()}`,
  };
}

/** `buyNowAt` is when Buy Now was pressed; without it, the intent is the cart's. */
export function rememberIntent(intent: CheckoutIntent, buyNowAt?: number): void {
  sessionStorage.setItem(INTENT_KEY, JSON.stringify(intent));
  sessionStorage.setItem(DIRECT_PURCHASE_KEY, String(buyNowAt !== undefined));
  sessionStorage.setItem(TIMESTAMP_KEY, String(buyNowAt ?? Date.now()));
}

export function forgetIntent(): void {
  for (const key of [INTENT_KEY, DIRECT_PURCHASE_KEY, TIMESTAMP_KEY]) {
    sessionStorage.removeItem(key);
  }
}

function storedIntent(): CheckoutIntent | null {
  try {
    return checkoutIntent.parse(JSON.parse(sessionStorage.getItem(INTENT_KEY) ?? 'null'));
  } catch {
    return null;
  }
}

/** The two timestamps are compared with each other, so signing in may take as long as it needs. */
export function buyNowIntent(navigatedAt: number): CheckoutIntent | null {
  const isDirect = sessionStorage.getItem(DIRECT_PURCHASE_KEY) === 'true';
  const gap = Math.abs(navigatedAt - Number(sessionStorage.getItem(TIMESTAMP_KEY)));
  return isDirect && gap <= BUY_NOW_TOLERANCE_MS ? storedIntent() : null;
}

/** The stored intent, unless the cart has changed since it was made. */
export function cartIntent(cart: readonly { id: string }[]): CheckoutIntent | null {
  const intent = storedIntent();
  const matches =
    intent?.items.length === cart.length &&
    intent.items.every(({ id }) => cart.some((item) => item.id === id));
  return matches ? intent : null;
}
