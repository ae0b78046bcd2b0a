export const refundReasons = ['changed_mind', 'not_working'] as const;
export type RefundReason = (typeof refundReasons)[number];

const HOUR_MS = 3_600_000;

const WINDOW_MS: Record<RefundReason, number> = {
  changed_mind: 24 * HOUR_MS,
  not_working: 14 * 24 * HOUR_MS,
};

/** The moment, in epoch milliseconds, from which a reason no longer earns a refund. */
export function refundDeadline(paidAt: string, reason: RefundReason): number {
  return Date.parse(paidAt) + WINDOW_MS[reason];
}

/** Any reason for 24 hours; a script that does not work, for 14 days. */
export function allowedRefundReasons(paidAt: string, now: number): RefundReason[] {
  return refundReasons.filter((reason) => now < refundDeadline(paidAt, reason));
}
