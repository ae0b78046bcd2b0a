import type { AdminCoupon } from '#domain/coupons/coupon.ts';
import { store } from '#tests/support/shared-backend.ts';
import { unique } from '#tests/support/store-data.ts';
import { admin, adminToken, cheap, reconcile } from '../payments/payment-steps.ts';

export const HALF_OFF = { percent: 50, scope: 'store' };

export const asAdmin = (route: string, body?: object) =>
  store.call(route, { token: adminToken, body });

export function makeCoupon(terms: object = {}): Promise<AdminCoupon> {
  return admin('POST /admin/coupons', { code: unique('TEST'), ...HALF_OFF, ...terms });
}

export async function couponNow({ id }: AdminCoupon) {
  const all: AdminCoupon[] = await admin('GET /admin/coupons');
  return all.find((coupon) => coupon.id === id);
}

export async function quoteWith(couponCode: string, scripts = [cheap], headers = {}) {
  const body = { items: scripts.map(({ id }) => ({ id })), couponCode };
  return (await store.call('POST /cart/calculate-totals', { body, headers })).data;
}

/** Moves the order's pay page past its end. No job or webhook has run since. */
export async function runOutClock(orderId: string) {
  await store.query(
    "update payments set expires_at = now() - interval '1 minute' where order_id = $1",
    [orderId],
  );
}

export async function lapse(orderId: string) {
  await runOutClock(orderId);
  await reconcile(orderId);
}
