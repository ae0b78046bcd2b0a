import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import { purchaseFilters } from '../orders/admin-endpoints.ts';

/** The last row of the previous part: when it was created, in epoch microseconds, and its id. */
const CURSOR = /^\d{1,16}_[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

const partQuery = {
  after: z.optional(
    z.string().check(z.regex(CURSOR, "after must come from the previous part's Link header")),
  ),
};

export const exportEndpoints = {
  'GET /admin/exports/orders.csv': {
    summary: 'Orders as a spreadsheet, newest first; a Link header names the next part, if any',
    access: 'admin',
    query: z.extend(purchaseFilters, partQuery),
    file: 'text/csv',
    reply: noData,
  },
  'GET /admin/exports/customers.csv': {
    summary: 'Accounts as a spreadsheet, newest first; a Link header names the next part, if any',
    access: 'admin',
    query: z.object(partQuery),
    file: 'text/csv',
    reply: noData,
  },
} as const satisfies EndpointTable;
