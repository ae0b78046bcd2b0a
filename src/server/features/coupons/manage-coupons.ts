import * as z from 'zod/mini';
import { adminCoupon, type AdminCoupon, type CouponInput } from '#domain/coupons/coupon.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';

const couponId = (id: string): string => requireUuid(id, 'Coupon not found');

export function listCoupons({ db }: Services): Promise<AdminCoupon[]> {
  return db.ask('list_coupons', {}, z.array(adminCoupon));
}

/** Without an id, it makes a new one. */
export function saveCoupon(
  { db }: Services,
  input: CouponInput,
  id?: string,
): Promise<AdminCoupon> {
  const { scope, category_id, script_ids, minimum, ...terms } = input;
  const args = {
    p_id: id && couponId(id),
    p_fields: {
      ...terms,
      scope,
      minimum: minimum ?? 0,
      category_id: scope === 'category' ? category_id : null,
    },
    p_script_ids: scope === 'scripts' ? (script_ids ?? []) : [],
  };
  return db.ask('save_coupon', args, adminCoupon);
}

export function switchCoupon(
  { db }: Services,
  id: string,
  isActive: boolean,
): Promise<AdminCoupon> {
  return db.ask('switch_coupon', { p_id: couponId(id), p_is_active: isActive }, adminCoupon);
}

export function deleteCoupon({ db }: Services, id: string): Promise<void> {
  return db.run('delete_coupon', { p_id: couponId(id) });
}
