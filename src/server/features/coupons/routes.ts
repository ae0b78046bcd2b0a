import type { couponEndpoints } from '#domain/coupons/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { deleteCoupon, listCoupons, saveCoupon, switchCoupon } from './manage-coupons.ts';

export const couponHandlers: Handlers<typeof couponEndpoints> = {
  'GET /admin/coupons': async (_call, services) => ({ data: await listCoupons(services) }),

  'POST /admin/coupons': async ({ body }, services) => ({
    status: 201,
    data: await saveCoupon(services, body),
    message: 'Coupon created',
  }),

  'PUT /admin/coupons/{id}': async ({ params, body }, services) => ({
    data: await saveCoupon(services, body, params.id),
    message: 'Coupon saved',
  }),

  'PUT /admin/coupons/{id}/active': async ({ params, body }, services) => ({
    data: await switchCoupon(services, params.id, body.is_active),
    message: body.is_active ? 'Coupon switched on' : 'Coupon switched off',
  }),

  async 'DELETE /admin/coupons/{id}'({ params }, services) {
    await deleteCoupon(services, params.id);
    return { data: null, message: 'Coupon deleted' };
  },
};
