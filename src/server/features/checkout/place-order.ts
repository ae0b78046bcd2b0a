import type { User } from '#domain/accounts/user.ts';
import { formatMoney, toCents } from '#domain/money/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { objectionTo, priceCart } from '../cart/price-cart.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import { provider } from '../payments/providers.ts';
import { openPayment, PAYMENT_LIFETIME_SECONDS, paymentStart } from './open-payment.ts';

interface Checkout {
  items: { id: string }[];
  idempotencyKey?: string | undefined;
  expectedTotal?: number | undefined;
}

export function resumeOrder(services: Services, orderId: string): Promise<StoredOrder> {
  const args = {
    p_order_id: orderId,
    p_provider: 'stripe',
    p_lifetime_seconds: PAYMENT_LIFETIME_SECONDS,
  };
  return openPayment(services, () => services.db.ask('start_payment', args, paymentStart));
}

export async function placeOrder(
  services: Services,
  buyer: Pick<User, 'id' | 'email'>,
  checkout: Checkout,
  ip: string,
): Promise<StoredOrder> {
  const cart = await priceCart(services, checkout, buyer.id);
  const { quote, currency, earlierOrder } = cart;
  if (earlierOrder) {
    const ordered = new Set(earlierOrder.items.map((item) => item.script_id));
    if (ordered.size !== quote.lines.length || quote.lines.some(({ id }) => !ordered.has(id))) {
      throw new ApiError('idempotency_conflict', 'That idempotencyKey was used for another cart.');
    }
    return resumeOrder(services, earlierOrder.id);
  }

  const objection = objectionTo(cart);
  if (objection) throw objection;
  if (checkout.expectedTotal !== undefined && quote.total > toCents(checkout.expectedTotal)) {
    const total = formatMoney(quote.total, currency);
    throw new ApiError('price_changed', `The price has changed: the total is now ${total}.`);
  }
  if (quote.total > 0) await provider(services, 'stripe');

  const { subtotal, tax, total } = quote;
  const args = {
    p_order: {
      user_id: buyer.id,
      billing_email: buyer.email,
      ip_address: ip,
      currency,
      subtotal,
      tax,
      total,
    },
    p_items: quote.lines.map(({ id, offer, cents }, position) => ({
      position,
      script_id: id,
      name: offer?.name,
      version: offer?.version,
      price: cents,
    })),
    p_provider: 'stripe',
    p_lifetime_seconds: PAYMENT_LIFETIME_SECONDS,
    p_key: checkout.idempotencyKey,
  };
  return openPayment(services, () => services.db.ask('place_order', args, paymentStart));
}
