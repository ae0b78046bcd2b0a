import type { CouponInput } from '#domain/coupons/coupon.ts';
import { listCoupons, saveCoupon } from '#server/features/coupons/manage-coupons.ts';
import type { Services } from '#server/platform/services.ts';

const COUPONS: CouponInput[] = [
  { code: 'DEMO-EXPIRED', percent: 30, scope: 'store', ends_at: '2026-01-01T00:00:00Z' },
  {
    code: 'DEMO-GARAGE',
    percent: 25,
    scope: 'scripts',
    script_ids: ['advanced-garage'],
    max_uses: 50,
  },
  { code: 'DEMO5', amount: 500, minimum: 3000, scope: 'store' },
  { code: 'DEMO10', percent: 10, scope: 'store', max_uses_per_buyer: 1 },
];

export async function seedCoupons(services: Services): Promise<void> {
  const existing = new Set((await listCoupons(services)).map(({ code }) => code));
  for (const coupon of COUPONS) {
    if (!existing.has(coupon.code)) await saveCoupon(services, coupon);
  }
}
