import { isAdaptation } from '#domain/adaptations/is-adaptation.ts';
import type { Purchase } from '#domain/orders/order.ts';
import { allowedRefundReasons, deliveryOf } from '#domain/refunds/policy.ts';
import type { RefundRequestInput } from '#domain/refunds/refund.ts';
import { ApiError } from '../../platform/api-error.ts';
import { countAttempt, HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { findOwnOrder } from '../orders/purchases.ts';
import { storedOrder, type StoredOrder, toPurchase } from '../orders/stored-order.ts';

function objection(
  { paid_at, status, disputes, items }: StoredOrder,
  { reason }: RefundRequestInput,
): string | null {
  if (paid_at === null || status !== 'completed') return 'Only a completed order can be refunded.';
  if (disputes.some((entry) => entry.status === 'open'))
    return 'This payment is disputed, so your bank or PayPal will decide on it.';
  const allowed = allowedRefundReasons(deliveryOf(paid_at, items), Date.now());
  if (allowed.length === 0)
    return `Refunds can be requested for 14 days after ${isAdaptation({ items }) ? 'delivery' : 'a purchase'}.`;
  return allowed.includes(reason)
    ? null
    : 'After 24 hours, only a script that does not work can be refunded.';
}

export async function requestRefund(
  services: Services,
  userId: string,
  orderId: string,
  input: RefundRequestInput,
): Promise<Purchase> {
  const refusal = objection(await findOwnOrder(services, userId, orderId), input);
  if (refusal !== null) throw new ApiError('not_refundable', refusal);
  await countAttempt(services, [{ key: `refund requests of ${userId}`, max: 10, seconds: HOURS }]);

  const args = {
    p_order_id: orderId,
    p_reason: input.reason,
    p_message: input.message ?? '',
    p_item_ids: input.itemIds,
  };
  return toPurchase(services, await services.db.ask('request_refund', args, storedOrder));
}
