import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { decimalAmount, noData, timestamp } from '../api/fields.ts';
import { filter, pageQuery, pagination } from '../api/paging.ts';
import { currencies } from '../money/money.ts';

const provider = z.enum(['stripe', 'paypal']);

const check = z.object({
  name: z.string(),
  /** `off` is a part that the seller does not use. */
  status: z.enum(['ok', 'warning', 'failed', 'off']),
  detail: z.string(),
});

export const receivedWebhook = z.object({
  id: z.uuid(),
  provider,
  event_id: z.string(),
  type: z.string(),
  order_id: z.uuid(),
  failure: z.nullable(z.string()),
  received_at: timestamp,
});

export const outboxTask = z.object({
  id: z.uuid(),
  kind: z.string(),
  /** `failed` has been given up on. */
  status: z.enum(['waiting', 'retrying', 'failed', 'delivered']),
  attempts: z.int(),
  last_error: z.nullable(z.string()),
  due_at: z.nullable(timestamp),
  created_at: timestamp,
});

const comparedPayment = z.object({
  /** The payment's. */
  id: z.uuid(),
  order_id: z.uuid(),
  provider,
  amount: decimalAmount,
  currency: z.enum(currencies),
  created_at: timestamp,
});

const differingPayment = z.extend(comparedPayment, {
  store_says: z.string(),
  provider_says: z.string(),
  /** Whether reconciling the order settles it. */
  repairable: z.boolean(),
});

export type Check = z.output<typeof check>;
export type ReceivedWebhook = z.output<typeof receivedWebhook>;
export type OutboxTask = z.output<typeof outboxTask>;
export type DifferingPayment = z.output<typeof differingPayment>;

const queueQuery = z.object({
  ...pageQuery,
  show: filter(z.enum(['all', 'failed']), 'show must be all or failed'),
});

export type QueueQuery = z.output<typeof queueQuery>;

export const diagnosticsEndpoints = {
  'GET /admin/diagnostic/health': {
    summary: 'Check the configuration, and call the database, storage, providers and mail server',
    access: 'admin',
    reply: z.array(check),
  },
  'GET /admin/diagnostic/webhooks': {
    summary: "List the providers' events of the last 30 days, newest first",
    access: 'admin',
    query: queueQuery,
    reply: z.object({ webhooks: z.array(receivedWebhook), pagination }),
  },
  'POST /admin/diagnostic/webhooks/{id}/retry': {
    summary: "Settle the event's payment again",
    access: 'admin',
    reply: noData,
  },
  'GET /admin/diagnostic/outbox': {
    summary: 'List what the store has sent or has yet to send, newest first, without its content',
    access: 'admin',
    query: queueQuery,
    reply: z.object({ tasks: z.array(outboxTask), pagination }),
  },
  'POST /admin/diagnostic/outbox/{id}/retry': {
    summary: 'Try a failed task again now',
    access: 'admin',
    reply: noData,
  },
  'GET /admin/diagnostic/purchases': {
    summary: 'Compare one page of 20 payments with their providers, newest first; changes nothing',
    access: 'admin',
    query: z.object({ page: pageQuery.page }),
    reply: z.object({
      disagreements: z.array(differingPayment),
      /** The payments that could not be looked up. */
      unchecked: z.array(z.extend(comparedPayment, { failure: z.string() })),
      /** Counts the payments compared, not those that differ. */
      pagination,
    }),
  },
} as const satisfies EndpointTable;
