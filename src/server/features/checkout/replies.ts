import { isAdaptation } from '#domain/adaptations/is-adaptation.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { toDecimal } from '#domain/money/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Reply } from '../../platform/http/handlers.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import { type Confirmation, FREE_PREFIX } from './confirm-payment.ts';

/** `url` is the provider's page, or for the in-page form its client secret. */
export function wayIn({ status, paid_at, payments: [latest] }: StoredOrder): {
  id: string;
  url: string;
} {
  if (paid_at !== null) throw new ApiError('order_closed', 'This order has been paid already.');
  if (status !== 'uncompleted' || !latest?.provider_ref || !latest.entry) {
    throw new ApiError('order_closed', `This order is ${status}, so there is nothing to pay.`);
  }
  return { id: latest.provider_ref, url: latest.entry };
}

export function sessionReply(
  order: StoredOrder,
): Reply<ReplyOf<'POST /stripe-checkout/create-session'>> {
  const orderId = order.id;
  if (order.payment_method === 'free')
    return { data: { sessionId: FREE_PREFIX + orderId, orderId }, queued: true };
  const { id, url } = wayIn(order);
  return { data: { sessionId: id, url, orderId } };
}

export function confirmationReply({
  order,
  askedProvider,
}: Confirmation): Reply<ReplyOf<'POST /stripe-checkout/success'>> {
  const data = {
    id: order.id,
    status: order.status,
    total: toDecimal(order.total),
    currency: order.currency,
    isFreeOrder: order.payment_method === 'free',
    isAdaptation: isAdaptation(order),
    couponCode: order.coupon_code,
    scriptIds: order.items.filter(({ kind }) => kind === 'script').map((item) => item.script_id),
  };
  return { data, queued: askedProvider };
}
