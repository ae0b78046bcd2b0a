import type { Purchase } from '#domain/orders/order.ts';
import { allowedRefundReasons, deliveryOf, type RefundReason } from '#domain/refunds/policy.ts';

export interface RefundOptions {
  /** Null for an adaptation that has not been delivered. */
  deliveredAt: string | null;
  reasons: RefundReason[];
  items: Purchase['items'];
}

/** What the buyer may ask for at this moment, or null if a request would be refused. */
export function refundOptions(order: Purchase, now: number): RefundOptions | null {
  const { paid_at: paidAt, payment_status, disputed, refundable_amount, refund_requests } = order;
  if (paidAt === null || payment_status !== 'completed' || refundable_amount === 0) return null;
  if (disputed || refund_requests.some(({ status }) => status === 'open')) return null;

  const deliveredAt = deliveryOf(paidAt, order.items);
  const reasons = allowedRefundReasons(deliveredAt, now);
  const items = order.items.filter(({ refunded, total }) => !refunded && total > 0);
  return reasons.length > 0 && items.length > 0 ? { deliveredAt, reasons, items } : null;
}

export const REASON_NAMES: Record<RefundReason, string> = {
  changed_mind: 'I changed my mind',
  not_working: 'It does not work',
};
