import * as z from 'zod/mini';
import type { importEndpoints } from '#domain/imports/endpoints.ts';
import { importRecord, pastSale } from '#domain/imports/import.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { importDestination } from './destination.ts';

export const importHandlers: Handlers<typeof importEndpoints> = {
  'GET /admin/imports': async (_call, { db }) => ({
    data: await db.ask('list_imports', {}, z.array(importRecord)),
  }),

  'GET /admin/imports/targets': async (_call, { db }) => ({
    data: await importDestination(db).readTargets(),
  }),

  'POST /admin/imports/preview': async ({ body }, { db }) => ({
    data: await importDestination(db).previewSales(body.sales),
  }),

  'POST /admin/imports': async ({ body, caller }, { db }) => ({
    data: await importDestination(db, caller.user.id).begin(body),
  }),

  'POST /admin/imports/{id}/products': async ({ params, body }, { db }) => ({
    data: await importDestination(db).saveProducts(params.id, body.products),
  }),

  'POST /admin/imports/{id}/sales': async ({ params, body }, { db }) => ({
    data: await importDestination(db).saveSales(params.id, body.offset, body.sales),
  }),

  'POST /admin/past-buyers/find': async ({ body }, { db }) => ({
    data: await db.ask('find_past_sales', { p_email: body.email }, z.array(pastSale)),
  }),

  'POST /admin/past-buyers/erase': async ({ body }, { db }) => ({
    data: { erased: await db.ask('erase_past_buyer', { p_email: body.email }, z.int()) },
    message: 'Past sales erased',
  }),
};
