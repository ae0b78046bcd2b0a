import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { emailAddress } from '../api/fields.ts';
import {
  importRecord,
  importStart,
  importTargets,
  pastSale,
  previewedSale,
  PRODUCTS_PER_BATCH,
  saleOutcome,
  SALES_PER_BATCH,
  sentProduct,
  sentSale,
  settledProduct,
} from './import.ts';

function batchOf<Entry extends z.ZodMiniType<{ key: string }>>(
  entry: Entry,
  max: number,
): z.ZodMiniArray<Entry> {
  return z.array(entry).check(
    z.maxLength(max, `A batch can have at most ${max} entries`),
    z.refine(
      (entries) => new Set(entries.map(({ key }) => key)).size === entries.length,
      'Two entries of the batch have the same key',
    ),
  );
}

// An address travels in a body, since hosts log URLs.
const pastBuyer = z.object({ email: emailAddress() });

export const importEndpoints = {
  'GET /admin/imports': {
    summary: 'List the latest 50 imports',
    access: 'admin',
    reply: z.array(importRecord),
  },
  'GET /admin/imports/targets': {
    summary: 'List the scripts that products can be matched to, and earlier matches',
    access: 'admin',
    reply: importTargets,
  },
  'POST /admin/imports/preview': {
    summary: 'Say what importing each sale would do, and write nothing',
    access: 'admin',
    body: z.object({ sales: batchOf(previewedSale, SALES_PER_BATCH) }),
    reply: z.array(saleOutcome),
  },
  'POST /admin/imports': {
    summary: 'Begin an import, or take up the unfinished one with that fingerprint',
    access: 'admin',
    body: importStart,
    reply: importRecord,
  },
  'POST /admin/imports/{id}/products': {
    summary: 'Match, create or skip a batch of products',
    access: 'admin',
    body: z.object({ products: batchOf(sentProduct, PRODUCTS_PER_BATCH) }),
    reply: z.array(settledProduct),
  },
  'POST /admin/imports/{id}/sales': {
    summary: 'Import the batch of sales that starts at `sales_done`. Any other is ignored',
    access: 'admin',
    body: z.object({
      offset: importStart.shape.sales_total,
      sales: batchOf(sentSale, SALES_PER_BATCH),
    }),
    reply: importRecord,
  },
  'POST /admin/past-buyers/find': {
    summary: "List an address's imported sales",
    access: 'admin',
    body: pastBuyer,
    reply: z.array(pastSale),
  },
  'POST /admin/past-buyers/erase': {
    summary: "Erase an address's imported sales that no account has claimed",
    access: 'admin',
    body: pastBuyer,
    reply: z.object({ erased: z.int() }),
  },
} as const satisfies EndpointTable;
