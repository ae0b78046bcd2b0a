import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData, text } from '../api/fields.ts';
import { filter, pageQuery, pagination } from '../api/paging.ts';
import { adminPurchase, adminPurchaseSummary } from './admin-order.ts';
import { orderStatuses } from './order.ts';

const STATUS = `status must be one of ${orderStatuses.join(', ')}`;

/** A day in UTC, or a moment with its offset. */
const dayOrMoment = z.union([z.iso.date(), z.iso.datetime({ offset: true })]);

export const purchaseFilters = z.object({
  status: filter(z.enum(orderStatuses), STATUS),
  startDate: filter(dayOrMoment, 'startDate must be a date, such as 2026-01-31'),
  /** A day is included to its end. */
  endDate: filter(dayOrMoment, 'endDate must be a date, such as 2026-01-31'),
  /** Part of an e-mail address, or six or more characters of an order or transaction id. */
  search: z.optional(text('Search', 200)),
  userId: filter(z.uuid(), 'userId must be a UUID'),
});

export type PurchaseFilters = z.output<typeof purchaseFilters>;

export const adminOrderEndpoints = {
  'GET /admin/purchases': {
    summary: 'List orders, newest first',
    access: 'admin',
    query: z.extend(purchaseFilters, pageQuery),
    reply: z.object({ purchases: z.array(adminPurchaseSummary), pagination }),
  },
  'GET /admin/purchases/{id}': { summary: 'Read an order', access: 'admin', reply: adminPurchase },
  'PUT /admin/purchases/{id}/status': {
    summary: 'Set the status by hand. Licences follow it, but no money moves',
    access: 'admin',
    body: z.object({ status: z.enum(orderStatuses, STATUS) }),
    reply: adminPurchase,
  },
  'PUT /admin/purchases/{id}/notes': {
    summary: "Replace the seller's private notes",
    access: 'admin',
    body: z.object({ notes: text('Notes', 5000) }),
    reply: adminPurchase,
  },
  'POST /admin/purchases/{id}/resend-receipt': {
    summary: 'Mail the receipt again',
    access: 'admin',
    reply: noData,
  },
  'POST /admin/purchases/{id}/reconcile': {
    summary: "Ask the provider about the order's payments now, and follow what it says",
    access: 'admin',
    reply: adminPurchase,
  },
} as const satisfies EndpointTable;
