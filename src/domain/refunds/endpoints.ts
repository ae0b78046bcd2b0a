import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { requiredText } from '../api/fields.ts';
import { adminPurchase } from '../orders/admin-order.ts';
import { purchase } from '../orders/order.ts';
import { refundedItems, refundRequestInput } from './refund.ts';

export const refundEndpoints = {
  'POST /user/purchases/{id}/refund-request': {
    summary: 'Ask the seller for a refund, within the refund policy',
    access: 'user',
    body: refundRequestInput,
    reply: purchase,
  },
  'POST /admin/purchases/{id}/refunds': {
    summary: 'Refund an order, or some of its lines, at the provider',
    access: 'admin',
    body: z.object({ itemIds: refundedItems }),
    reply: adminPurchase,
  },
  'POST /admin/refund-requests/{id}/approve': {
    summary: 'Refund what the buyer asked for, or only the given lines',
    access: 'admin',
    body: z.object({ itemIds: refundedItems }),
    reply: adminPurchase,
  },
  'POST /admin/refund-requests/{id}/decline': {
    summary: 'Decline a request, and mail the buyer why',
    access: 'admin',
    body: z.object({ response: requiredText('Reason', 2000, 'Please tell the buyer why') }),
    reply: adminPurchase,
  },
} as const satisfies EndpointTable;
