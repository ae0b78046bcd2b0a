import type * as z from 'zod/mini';
import type { AdminCoupon, couponInput } from '#domain/coupons/coupon.ts';
import { toLocalTime, toMoment } from '../kit/local-time.ts';

/** The form's fields, as typed. */
export interface CouponValues extends Pick<AdminCoupon, 'code' | 'scope' | 'script_ids'> {
  kind: 'percent' | 'amount';
  percent: string;
  amount: string;
  minimum: string;
  category_id: string;
  starts_at: string;
  ends_at: string;
  max_uses: string;
  max_uses_per_buyer: string;
}

export const NEW_COUPON: CouponValues = {
  code: '',
  kind: 'percent',
  percent: '',
  amount: '',
  minimum: '',
  scope: 'store',
  category_id: '',
  script_ids: [],
  starts_at: '',
  ends_at: '',
  max_uses: '',
  max_uses_per_buyer: '1',
};

export function valuesOf(coupon: AdminCoupon): CouponValues {
  return {
    code: coupon.code,
    kind: coupon.percent === null ? 'amount' : 'percent',
    percent: coupon.percent?.toString() ?? '',
    amount: coupon.amount?.toFixed(2) ?? '',
    minimum: coupon.minimum > 0 ? coupon.minimum.toFixed(2) : '',
    scope: coupon.scope,
    category_id: coupon.category_id ?? '',
    script_ids: coupon.script_ids,
    starts_at: toLocalTime(coupon.starts_at),
    ends_at: toLocalTime(coupon.ends_at),
    max_uses: coupon.max_uses?.toString() ?? '',
    max_uses_per_buyer: coupon.max_uses_per_buyer?.toString() ?? '',
  };
}

// What cannot be read is sent as something that the server refuses. Null would mean "no limit".
const wholeNumber = (typed: string): number => (/^\s*\d+\s*$/.test(typed) ? Number(typed) : 0);
const limit = (typed: string): number | null => (typed.trim() === '' ? null : wholeNumber(typed));
const moment = (typed: string): string | null => (typed === '' ? null : (toMoment(typed) ?? typed));

export function couponBody(values: CouponValues): z.input<typeof couponInput> {
  return {
    code: values.code,
    percent: values.kind === 'percent' ? wholeNumber(values.percent.replace(/%\s*$/, '')) : null,
    amount: values.kind === 'amount' ? values.amount : null,
    minimum: values.minimum.trim() || null,
    scope: values.scope,
    category_id: values.category_id || null,
    script_ids: values.script_ids,
    starts_at: moment(values.starts_at),
    ends_at: moment(values.ends_at),
    max_uses: limit(values.max_uses),
    max_uses_per_buyer: limit(values.max_uses_per_buyer),
  };
}
