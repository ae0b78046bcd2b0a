import type { adaptationEndpoints } from '#domain/adaptations/endpoints.ts';
import { pageOf } from '#domain/api/paging.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { sessionReply } from '../checkout/replies.ts';
import { handOver } from '../orders/routes.ts';
import { downloadAdaptation, dropAdaptation, listOwnAdaptations } from './own-adaptations.ts';
import { declineAdaptation, deliverAdaptation, listQueue } from './queue.ts';
import { quoteAdaptation, requestAdaptation } from './request-adaptation.ts';
import { readAdaptationSettings, saveAdaptationSettings } from './settings.ts';

export const adaptationHandlers: Handlers<typeof adaptationEndpoints> = {
  'GET /user/adaptations': async ({ caller }, services) => ({
    data: await listOwnAdaptations(services, caller.user.id),
  }),

  async 'POST /user/scripts/{id}/adaptations/quote'({ caller, visitor, params, body }, services) {
    const shopper = { user: caller.user, visitor };
    return { data: await quoteAdaptation(services, shopper, params.id, body.billingInfo) };
  },

  async 'POST /user/scripts/{id}/adaptations'({ caller, visitor, params, body }, services) {
    const shopper = { user: caller.user, visitor };
    return sessionReply(await requestAdaptation(services, shopper, params.id, body));
  },

  async 'DELETE /user/adaptations/{id}'({ caller, params }, services) {
    await dropAdaptation(services, caller.user.id, params.id);
    return { data: null, message: 'Your request has been dropped.' };
  },

  async 'GET /download/adaptation/{id}'({ caller, visitor, params, request }, services) {
    const downloader = { userId: caller.user.id, ip: visitor.ip };
    return handOver(request, await downloadAdaptation(services, downloader, params.id));
  },

  'GET /admin/adaptations': async ({ query }, services) => ({
    data: await listQueue(services, query.status || 'waiting', pageOf(query)),
  }),

  'POST /admin/adaptations/{id}/deliver': async ({ caller, params, body }, services) => ({
    data: await deliverAdaptation(services, params.id, caller.user.username, body),
    message: 'The file has been delivered, and the buyer told.',
    queued: true,
  }),

  'POST /admin/adaptations/{id}/decline': async ({ caller, params, body }, services) => ({
    ...(await declineAdaptation(services, params.id, caller.user.username, body.reason)),
    queued: true,
  }),

  'GET /admin/adaptation-settings': async (_call, services) => ({
    data: await readAdaptationSettings(services),
  }),

  'PUT /admin/adaptation-settings': async ({ body }, services) => ({
    data: await saveAdaptationSettings(services, body),
    message: 'Adaptation settings saved',
  }),
};
