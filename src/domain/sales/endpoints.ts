import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import { storeSale } from './store-sale.ts';

const PERCENT_RANGE = 'The discount must be a whole number from 1 to 99';

const moment = z.nullish(
  z.iso.datetime({ offset: true, error: 'Give a date and time, such as 2030-11-29T09:00:00Z' }),
);

const saleInput = z.object({
  percent: z.int(PERCENT_RANGE).check(z.gte(1, PERCENT_RANGE), z.lte(99, PERCENT_RANGE)),
  /** Left out, the sale starts at once. */
  starts_at: moment,
  /** Left out, the sale runs until it is ended. */
  ends_at: moment,
});

export type SaleInput = z.output<typeof saleInput>;

export const saleEndpoints = {
  'GET /admin/sale': {
    summary: 'Read the store-wide sale that runs or is planned, if there is one',
    access: 'admin',
    reply: z.nullable(storeSale),
  },
  'PUT /admin/sale': {
    summary: 'Start or plan a store-wide sale, in place of any other',
    access: 'admin',
    body: saleInput,
    reply: z.nullable(storeSale),
  },
  'DELETE /admin/sale': { summary: 'End the store-wide sale', access: 'admin', reply: noData },
} as const satisfies EndpointTable;
