import * as z from 'zod/mini';
import { type Currency, formatMoney } from '#domain/money/money.ts';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';

export const orderEvent = z.object({
  event: z.string(),
  detail: z.object({
    amount: z.nullish(z.int()),
    note: z.nullish(z.string()),
    actor: z.nullish(z.string()),
    ip_address: z.nullish(z.string()),
  }),
  created_at: z.string(),
});

const TITLES: Record<string, string> = {
  created: 'Order Created',
  status_set: 'Status Updated',
  paid: 'Payment Received',
  pending: 'Payment Pending',
  failed: 'Payment Failed',
  abandoned: 'Order Canceled',
  returned: 'Order Refunded',
  regained: 'Order Reinstated',
  payment_expired: 'Payment Page Closed',
  payment_mismatched: 'Payment Did Not Match',
  adaptation_delivered: 'Adaptation Delivered',
  adaptation_declined: 'Adaptation Declined',
  downloaded: 'Downloaded',
  receipt_resent: 'Receipt Sent Again',
  refund_requested: 'Refund Requested',
  refund_declined: 'Refund Declined',
  refund_sending: 'Refund Approved',
  refund_pending: 'Refund Pending',
  refund_succeeded: 'Refund Made',
  refund_failed: 'Refund Failed',
  dispute_open: 'Dispute Opened',
  dispute_won: 'Dispute Won',
  dispute_lost: 'Dispute Lost',
  dispute_settled: 'Dispute Settled',
};

export function toTimeline(
  events: z.output<typeof orderEvent>[],
  currency: Currency,
): AdminPurchase['timeline'] {
  return events.map(({ event, detail: { amount, note, actor }, created_at }) => ({
    title: TITLES[event] ?? event,
    detail: [amount && formatMoney(amount, currency), note, actor && `by ${actor}`]
      .filter(Boolean)
      .join(', '),
    created_at,
  }));
}
