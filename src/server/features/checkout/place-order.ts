import type { CheckoutInput } from '#domain/checkout/endpoints.ts';
import { normaliseCode } from '#domain/coupons/code.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { objectionTo, priceCart } from '../cart/price-cart.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import { openPayment, paymentStart, resumeOrder, type Way } from './open-payment.ts';
import { type OrderLine, prepareOrder, type Shopper } from './prepare-order.ts';

function requireSameCart({ items, couponCode }: CheckoutInput, earlier: StoredOrder): void {
  const ordered = new Set(
    earlier.items.filter(({ kind }) => kind === 'script').map((item) => item.script_id),
  );
  const wanted = new Set(items.map(({ id }) => id));
  const isSameCoupon = normaliseCode(couponCode ?? '') === (earlier.coupon_code ?? '');
  if (ordered.size !== wanted.size || items.some(({ id }) => !ordered.has(id)) || !isSameCoupon) {
    throw new ApiError('idempotency_conflict', 'That idempotencyKey was used for another cart.');
  }
}

export async function placeOrder(
  services: Services,
  shopper: Shopper,
  input: CheckoutInput,
  way: Way,
): Promise<StoredOrder> {
  const cart = await priceCart(services, input, shopper.user.id, shopper.visitor);
  const { quote, settings, assessment, coupon, earlierOrder } = cart;
  if (earlierOrder) {
    requireSameCart(input, earlierOrder);
    return resumeOrder(services, earlierOrder, way);
  }

  const objection = objectionTo(cart);
  if (objection) throw objection;
  const lines = quote.lines.flatMap(({ id, offer, ...amounts }): OrderLine[] =>
    offer
      ? [{ ...amounts, kind: 'script', scriptId: id, name: offer.name, version: offer.version }]
      : [],
  );
  const rows = await prepareOrder(
    services,
    shopper,
    { lines, settings, assessment, coupon },
    input,
    way,
  );
  return openPayment(services, settings, way, (p_way) =>
    services.db.ask('place_order', { ...rows, p_way, p_key: input.idempotencyKey }, paymentStart),
  );
}
