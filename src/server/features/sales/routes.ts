import type { saleEndpoints } from '#domain/sales/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { endSale, readSale, setSale } from './store-sale.ts';

export const saleHandlers: Handlers<typeof saleEndpoints> = {
  'GET /admin/sale': async (_call, services) => ({ data: await readSale(services) }),

  'PUT /admin/sale': async ({ body }, services) => ({
    data: await setSale(services, body),
    message: 'Sale saved',
  }),

  async 'DELETE /admin/sale'(_call, services) {
    await endSale(services);
    return { data: null, message: 'Sale ended' };
  },
};
