import type { diagnosticsEndpoints } from '#domain/diagnostics/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import { comparePayments } from './compare-payments.ts';
import { checkHealth } from './health.ts';
import { listOutbox, listWebhooks, retryWebhook } from './queues.ts';

export const diagnosticsHandlers: Handlers<typeof diagnosticsEndpoints> = {
  'GET /admin/diagnostic/health': async (_call, services) => ({
    data: await checkHealth(services),
  }),

  'GET /admin/diagnostic/webhooks': async ({ query }, services) => ({
    data: await listWebhooks(services, query),
  }),

  async 'POST /admin/diagnostic/webhooks/{id}/retry'({ params }, services) {
    await retryWebhook(services, params.id);
    return { data: null, message: 'The payment is up to date', queued: true };
  },

  'GET /admin/diagnostic/outbox': async ({ query }, services) => ({
    data: await listOutbox(services, query),
  }),

  async 'POST /admin/diagnostic/outbox/{id}/retry'({ params }, { db }) {
    await db.run('retry_outbox', { p_id: requireUuid(params.id, 'Task not found') });
    return { data: null, message: 'Trying again', queued: true };
  },

  'GET /admin/diagnostic/purchases': async ({ query }, services) => ({
    data: await comparePayments(services, query.page),
  }),
};
