import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import { adminCoupon, couponInput } from './coupon.ts';

export const couponEndpoints = {
  'GET /admin/coupons': {
    summary: 'List the coupons with their results, newest first',
    access: 'admin',
    reply: z.array(adminCoupon),
  },
  'POST /admin/coupons': {
    summary: 'Make a coupon',
    access: 'admin',
    body: couponInput,
    reply: adminCoupon,
  },
  'PUT /admin/coupons/{id}': {
    summary: "Replace a coupon's terms; paid orders and open pay pages keep their prices",
    access: 'admin',
    body: couponInput,
    reply: adminCoupon,
  },
  'PUT /admin/coupons/{id}/active': {
    summary: 'Switch a coupon on or off',
    access: 'admin',
    body: z.object({ is_active: z.boolean('is_active must be true or false') }),
    reply: adminCoupon,
  },
  'DELETE /admin/coupons/{id}': {
    summary: 'Delete a coupon that no order has used',
    access: 'admin',
    reply: noData,
  },
} as const satisfies EndpointTable;
