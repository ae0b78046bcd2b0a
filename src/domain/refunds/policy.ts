export const refundReasons = ['changed_mind', 'not_working'] as const;
export type RefundReason = (typeof refundReasons)[number];

const HOUR_MS = 3_600_000;

const WINDOW_MS: Record<RefundReason, number> = {
  changed_mind: 24 * HOUR_MS,
  not_working: 14 * 24 * HOUR_MS,
};

/** When the time for a refund began. Null for an adaptation that has not been delivered yet. */
export function deliveryOf(
  paidAt: string,
  items: readonly { kind: string; delivered_at: string | null }[],
): string | null {
  const adapted = items.find(({ kind }) => kind === 'adaptation');
  return adapted ? adapted.delivered_at : paidAt;
}

/** The moment, in epoch milliseconds, from which a reason no longer earns a refund. */
export function refundDeadline(deliveredAt: string, reason: RefundReason): number {
  return Date.parse(deliveredAt) + WINDOW_MS[reason];
}

/** Any reason until 24 hours after delivery; a script that does not work, for 14 days. */
export function allowedRefundReasons(deliveredAt: string | null, now: number): RefundReason[] {
  if (deliveredAt === null) return ['changed_mind'];
  return refundReasons.filter((reason) => now < refundDeadline(deliveredAt, reason));
}
