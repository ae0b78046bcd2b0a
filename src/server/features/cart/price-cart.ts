import * as z from 'zod/mini';
import { type Quote, quoteCart } from '#domain/cart/quote.ts';
import type { BillingInfo } from '#domain/checkout/billing.ts';
import type { CouponRefusal } from '#domain/coupons/refusals.ts';
import { isBelowMinimum, minimumOrderMessage } from '#domain/money/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Visitor } from '../../platform/http/handlers.ts';
import type { Services } from '../../platform/services.ts';
import { storedBundleOffer, toBundleOffer } from '../bundles/stored-bundle.ts';
import { storedSummary, toSummary } from '../catalogue/stored-script.ts';
import {
  type Coupon,
  couponTry,
  explainMisfit,
  offeredCoupon,
  toCoupon,
} from '../coupons/offered-coupon.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import { type Settings, storedSettings } from '../store/settings.ts';
import { type Assessment, assessTax } from '../tax/assess.ts';

export interface PricedCart {
  quote: Quote;
  settings: Settings;
  assessment: Assessment;
  /** The coupon that the quote is after, or else why the one that was asked for is not. */
  coupon?: Coupon | undefined;
  couponRefusal?: CouponRefusal | undefined;
  /** The order that an earlier request with the same key made. */
  earlierOrder: StoredOrder | null;
}

interface Cart {
  items: { id: string }[];
  billingInfo?: BillingInfo | undefined;
  couponCode?: string | null | undefined;
  idempotencyKey?: string | undefined;
}

const offers = z.object({
  settings: storedSettings,
  scripts: z.array(z.extend(storedSummary, { owned: z.boolean() })),
  bundles: z.array(storedBundleOffer),
  coupon: z.nullable(offeredCoupon),
  earlierOrder: z.nullable(storedOrder),
});

export async function priceCart(
  services: Services,
  { items, billingInfo = {}, couponCode, idempotencyKey }: Cart,
  userId: string | undefined,
  visitor: Visitor,
): Promise<PricedCart> {
  const ids = items.map(({ id }) => id);
  const args = {
    p_script_ids: ids,
    p_user_id: userId,
    p_key: idempotencyKey,
    p_coupon: couponTry(services, couponCode, userId, visitor),
  };
  const { settings, earlierOrder, ...stored } = await services.db.ask('read_offers', args, offers);
  const bundles = stored.bundles.map((bundle) => toBundleOffer(services, bundle));
  const coupon = stored.coupon?.terms && toCoupon(stored.coupon.terms);
  const available = stored.scripts.map((s) => ({ ...toSummary(services, s), owned: s.owned }));
  const assessment = await assessTax(services, settings.tax, billingInfo, visitor);
  const quote = quoteCart(ids, available, Date.now(), assessment.rule, { bundles, coupon });

  const priced = { quote, settings, assessment, earlierOrder };
  if (!coupon) return { ...priced, couponRefusal: stored.coupon?.refusal };
  if (!quote.couponMisfit) return { ...priced, coupon };
  return { ...priced, couponRefusal: explainMisfit(quote.couponMisfit, coupon, settings.currency) };
}

/** Why the cart cannot be bought as it is, if it cannot. */
export function objectionTo({ quote, settings, couponRefusal }: PricedCart): ApiError | null {
  if (quote.lines.length === 0) return new ApiError('empty_cart', 'Your cart is empty');
  if (quote.lines.some((line) => line.problem === 'owned')) {
    return new ApiError('already_owned', 'You already own some scripts in your cart.');
  }
  const unsold = quote.lines.find((line) => line.problem);
  if (unsold) {
    const message = unsold.offer
      ? `${unsold.offer.name} is not for sale yet.`
      : 'A script in your cart is no longer for sale.';
    return new ApiError('not_for_sale', message);
  }
  if (couponRefusal) return new ApiError(couponRefusal.code, couponRefusal.message);
  return isBelowMinimum(quote.total)
    ? new ApiError('below_minimum', minimumOrderMessage(settings.currency))
    : null;
}
