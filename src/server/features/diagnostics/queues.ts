import * as z from 'zod/mini';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { pageOf, paginate } from '#domain/api/paging.ts';
import { outboxTask, type QueueQuery, receivedWebhook } from '#domain/diagnostics/endpoints.ts';
import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';
import { payment } from '../payments/payment.ts';
import { actOnEvent } from '../payments/take-webhook.ts';

const NO_WEBHOOK = 'Webhook not found';

const webhookPage = z.object({ total: z.int(), webhooks: z.array(receivedWebhook) });
const outboxPage = z.object({ total: z.int(), tasks: z.array(outboxTask) });
const storedWebhook = z.object({
  event: z.object({ id: z.string(), type: z.string() }),
  payment: z.extend(payment, { provider_ref: z.string() }),
});

function argsOf(query: QueueQuery): { p_failed_only: boolean; p_limit: number; p_offset: number } {
  const { limit, offset } = pageOf(query);
  return { p_failed_only: query.show === 'failed', p_limit: limit, p_offset: offset };
}

export async function listWebhooks(
  { db }: Services,
  query: QueueQuery,
): Promise<ReplyOf<'GET /admin/diagnostic/webhooks'>> {
  const { total, webhooks } = await db.ask('list_webhooks', argsOf(query), webhookPage);
  return { webhooks, pagination: paginate(pageOf(query), total) };
}

export async function retryWebhook(services: Services, id: string): Promise<void> {
  const args = { p_id: requireUuid(id, NO_WEBHOOK) };
  const found = await services.db.ask('read_webhook', args, z.nullable(storedWebhook));
  if (!found) throw new ApiError('not_found', NO_WEBHOOK);
  await actOnEvent(services, found.payment, { ...found.event, ref: found.payment.provider_ref });
}

export async function listOutbox(
  { db }: Services,
  query: QueueQuery,
): Promise<ReplyOf<'GET /admin/diagnostic/outbox'>> {
  const { total, tasks } = await db.ask('list_outbox', argsOf(query), outboxPage);
  return { tasks, pagination: paginate(pageOf(query), total) };
}
