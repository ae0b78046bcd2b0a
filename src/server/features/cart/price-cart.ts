import * as z from 'zod/mini';
import { type Quote, quoteCart } from '#domain/cart/quote.ts';
import type { BillingInfo } from '#domain/checkout/billing.ts';
import { isBelowMinimum, minimumOrderMessage } from '#domain/money/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Visitor } from '../../platform/http/handlers.ts';
import type { Services } from '../../platform/services.ts';
import { storedSummary, toSummary } from '../catalogue/stored-script.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import { type Settings, storedSettings } from '../store/settings.ts';
import { type Assessment, assessTax } from '../tax/assess.ts';

export interface PricedCart {
  quote: Quote;
  settings: Settings;
  assessment: Assessment;
  /** The order that an earlier request with the same key made. */
  earlierOrder: StoredOrder | null;
}

interface Cart {
  items: { id: string }[];
  billingInfo?: BillingInfo | undefined;
  idempotencyKey?: string | undefined;
}

const offers = z.object({
  settings: storedSettings,
  scripts: z.array(z.extend(storedSummary, { owned: z.boolean() })),
  earlierOrder: z.nullable(storedOrder),
});

export async function priceCart(
  services: Services,
  { items, billingInfo = {}, idempotencyKey }: Cart,
  userId: string | undefined,
  visitor: Visitor,
): Promise<PricedCart> {
  const ids = items.map(({ id }) => id);
  const args = { p_script_ids: ids, p_user_id: userId, p_key: idempotencyKey };
  const { settings, scripts, earlierOrder } = await services.db.ask('read_offers', args, offers);
  const available = scripts.map((s) => ({ ...toSummary(services, s), owned: s.owned }));
  const assessment = await assessTax(services, settings.tax, billingInfo, visitor);
  const quote = quoteCart(ids, available, Date.now(), assessment.rule);
  return { quote, settings, assessment, earlierOrder };
}

/** Why the cart cannot be bought as it is, if it cannot. */
export function objectionTo({ quote, settings }: PricedCart): ApiError | null {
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
  return isBelowMinimum(quote.total)
    ? new ApiError('below_minimum', minimumOrderMessage(settings.currency))
    : null;
}
