import type { orderEndpoints } from '#domain/orders/endpoints.ts';
import type { Handlers, Reply } from '../../platform/http/handlers.ts';
import { redirect, wantsJson } from '../../platform/http/responses.ts';
import {
  type Download,
  downloadAsAdmin,
  downloadFromOrder,
  downloadOwnedScript,
} from './downloads.ts';
import { findOwnOrder, listOwnedScripts, listPurchases } from './purchases.ts';
import { toPurchase } from './stored-order.ts';

export function handOver(request: Request, download: Download): Reply<Download> | Response {
  return wantsJson(request) ? { data: download } : redirect(download.url);
}

export const orderHandlers: Handlers<typeof orderEndpoints> = {
  'GET /user/purchases': async ({ caller }, services) => ({
    data: await listPurchases(services, caller.user.id),
  }),

  'GET /user/purchases/{id}': async ({ caller, params }, services) => ({
    data: toPurchase(services, await findOwnOrder(services, caller.user.id, params.id)),
  }),

  'GET /user/scripts': async ({ caller }, services) => ({
    data: await listOwnedScripts(services, caller.user.id),
  }),

  async 'GET /download/purchased/{purchaseId}'(call, services) {
    const { caller, visitor, params, query, request } = call;
    const downloader = { userId: caller.user.id, ip: visitor.ip };
    const download = await downloadFromOrder(services, downloader, params.purchaseId, query);
    return handOver(request, download);
  },

  async 'GET /download/script/{id}'({ caller, visitor, params, query, request }, services) {
    const downloader = { userId: caller.user.id, ip: visitor.ip };
    return handOver(
      request,
      await downloadOwnedScript(services, downloader, params.id, query.release),
    );
  },

  'GET /admin/scripts/{id}/file': async ({ params, query, request }, services) =>
    handOver(request, await downloadAsAdmin(services, params.id, query.release)),
};
