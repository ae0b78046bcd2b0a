import type { ErrorCode } from '../api/errors.ts';

/** These will not pass with another cart, or with time. */
export const finalRefusals = [
  'coupon_unknown',
  'coupon_expired',
  'coupon_already_used',
] as const satisfies ErrorCode[];

export const couponRefusals = [
  ...finalRefusals,
  'coupon_used_up',
  'coupon_not_started',
  'coupon_below_minimum',
  'coupon_not_applicable',
  'rate_limited',
] as const satisfies ErrorCode[];

export interface CouponRefusal {
  code: (typeof couponRefusals)[number];
  message: string;
}
