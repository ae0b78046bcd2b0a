import { Hono, type HonoRequest } from 'hono';
import * as z from 'zod/mini';
import type { Table } from '#local/shared/journal.ts';
import type { Routes } from '../provider.ts';
import { requireCheckout, required, type Account } from './account.ts';
import { createSession } from './create-session.ts';
import { closeDispute } from './disputes.ts';
import { requireAnswerable, updateDispute, updateDisputeParams } from './evidence.ts';
import { uploadFile } from './files.ts';
import { performOnce } from './idempotency.ts';
import {
  cancelIntentParams,
  cancelOwnIntent,
  createIntent,
  createIntentParams,
} from './intents.ts';
import { listPage } from './listing.ts';
import { decodeForm, expandParams, listParams, parseParams, text } from './params.ts';
import { createRefund, createRefundParams } from './refunds.ts';
import { expanded, sessionReply, type Resource } from './replies.ts';
import { expire } from './session-lifecycle.ts';
import { createSessionParams, listSessionsParams } from './session-params.ts';
import {
  createEndpoint,
  createEndpointParams,
  deleteEndpoint,
  listEndpoints,
  updateEndpoint,
  updateEndpointParams,
} from './webhook-endpoints.ts';

const byIntent = z.extend(listParams, { payment_intent: z.optional(text()) });
const byPayment = z.extend(byIntent, { charge: z.optional(text()) });

function readQuery<Params>(request: HonoRequest, schema: z.ZodMiniType<Params>): Params {
  return parseParams(schema, decodeForm(new URL(request.url).searchParams));
}

/** The calls of Stripe's API that the sandbox simulates. */
export function resourceRoutes(account: Account): Routes {
  const app: Routes = new Hono();

  function writable<Params extends { expand?: string[] }>(
    path: string,
    schema: z.ZodMiniType<Params>,
    work: (params: Params, id: string) => Resource,
  ): void {
    app.post(path, async ({ req }) => {
      const form = new URLSearchParams(await req.text());
      const keyed = { key: req.header('Idempotency-Key'), path: req.path, params: form };
      return performOnce(account.journal, keyed, () => {
        const params = parseParams(schema, decodeForm(form));
        return expanded(account, work(params, req.param('id') ?? ''), params.expand);
      });
    });
  }

  function readable<Item extends Resource>(
    path: string,
    kind: Item['object'],
    table: Pick<Table<Item>, 'get' | 'all'>,
    filters: z.ZodMiniType<z.infer<typeof listParams>>,
  ): void {
    app.get(path, ({ req }) => {
      const collection = { kind, url: req.path, items: table.all() };
      return Response.json(listPage<Item>(account, collection, readQuery(req, filters)));
    });
    app.get(`${path}/:id`, ({ req }) => {
      const { expand } = readQuery(req, expandParams);
      return Response.json(expanded(account, required(table, kind, req.param('id')), expand));
    });
  }

  const sessions = {
    get: (id: string) => sessionReply(account, requireCheckout(account, id)),
    all: () => account.checkouts.all().map((checkout) => sessionReply(account, checkout)),
  };
  readable('/checkout/sessions', 'checkout.session', sessions, listSessionsParams);
  writable('/checkout/sessions', createSessionParams, (params) =>
    sessionReply(account, createSession(account, params)),
  );
  writable('/checkout/sessions/:id/expire', expandParams, (_params, id) => {
    expire(account, requireCheckout(account, id));
    return sessions.get(id);
  });

  readable('/payment_intents', 'payment_intent', account.intents, listParams);
  writable('/payment_intents', createIntentParams, (params) => createIntent(account, params));
  writable('/payment_intents/:id/cancel', cancelIntentParams, (params, id) =>
    cancelOwnIntent(account, id, params),
  );

  readable('/charges', 'charge', account.charges, byIntent);

  readable('/refunds', 'refund', account.refunds, byPayment);
  writable('/refunds', createRefundParams, (params) => createRefund(account, params));

  readable('/disputes', 'dispute', account.disputes, byPayment);
  writable('/disputes/:id', updateDisputeParams, (params, id) =>
    updateDispute(account, id, params),
  );
  writable('/disputes/:id/close', expandParams, (_params, id) =>
    closeDispute(account, requireAnswerable(account, id).id, 'lost'),
  );
  app.post('/files', ({ req }) => uploadFile(account, req));

  const endpoints = {
    get: (id: string) => listEndpoints(account).find((endpoint) => endpoint.id === id),
    all: () => listEndpoints(account),
  };
  readable(
    '/webhook_endpoints',
    'webhook_endpoint',
    endpoints,
    z.omit(listParams, { created: true }),
  );
  writable('/webhook_endpoints', createEndpointParams, (params) => createEndpoint(account, params));
  writable('/webhook_endpoints/:id', updateEndpointParams, (params, id) =>
    updateEndpoint(account, id, params),
  );
  app.delete('/webhook_endpoints/:id', ({ req }) =>
    Response.json(deleteEndpoint(account, req.param('id'))),
  );

  return app;
}
