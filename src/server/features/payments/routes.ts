import type { paymentEndpoints } from '#domain/payments/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { attachment } from '../../platform/http/responses.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import { evidencePdf, stageEvidence } from '../disputes/evidence.ts';
import { readAttention } from './attention.ts';
import { changeCurrency } from './change-currency.ts';
import { takeWebhook } from './take-webhook.ts';

export const paymentHandlers: Handlers<typeof paymentEndpoints> = {
  'POST /webhooks/stripe': async ({ request }, services) => ({
    data: null,
    queued: await takeWebhook(services, 'stripe', request),
  }),

  'POST /webhooks/paypal': async ({ request }, services) => ({
    data: null,
    queued: await takeWebhook(services, 'paypal', request),
  }),

  'GET /admin/attention': async (_call, services) => ({ data: await readAttention(services) }),

  async 'DELETE /admin/alerts/{id}'({ params }, { db }) {
    await db.run('dismiss_alert', { p_id: requireUuid(params.id, 'Alert not found') });
    return { data: null, message: 'Alert dismissed' };
  },

  async 'GET /admin/disputes/{id}/evidence'({ params }, services) {
    const { fileName, pdf } = await evidencePdf(services, params.id);
    return attachment(fileName, 'application/pdf', pdf);
  },

  'POST /admin/disputes/{id}/evidence': async ({ params }, services) => ({
    data: { staged: await stageEvidence(services, params.id) },
  }),

  async 'PUT /admin/currency'({ body }, services) {
    await changeCurrency(services, body.currency, body.prices);
    return { data: null, message: `The store now sells in ${body.currency}.`, queued: true };
  },
};
