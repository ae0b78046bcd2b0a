import { Hono, type HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as z from 'zod/mini';
import type { Faults } from '../faults.ts';
import type { Routes } from '../provider.ts';
import {
  disputeReply,
  DISPUTES_PATH,
  listDisputes,
  listDisputesParams,
} from './dispute-replies.ts';
import { PayPalRefusal, serverError } from './errors.ts';
import { performOnce, type Call } from './idempotency.ts';
import {
  requireCapture,
  requireDispute,
  requireOrder,
  requireRefund,
  type Merchant,
} from './merchant.ts';
import { authenticate, issueToken } from './oauth.ts';
import { createOrderParams } from './order-params.ts';
import { orderReply } from './order-reply.ts';
import { captureOrder, catchUp, createOrder } from './orders.ts';
import { parseBody, parseParams } from './params.ts';
import { captureReply, refundReply } from './payment-replies.ts';
import { refundCapture, refundParams } from './refunds.ts';
import {
  listSubscriptions,
  patchParams,
  patchSubscription,
  subscribe,
  subscribeParams,
  subscriptionReply,
  unsubscribe,
  WEBHOOKS_PATH,
} from './subscriptions.ts';
import { isGenuine } from './webhooks.ts';
import type { Resource } from './wire.ts';

const MAX_BODY_BYTES = 1024 * 1024;
const TOKEN_PATH = '/v1/oauth2/token';
/** PayPal's SDK cannot be given a path prefix, so these share an origin with Stripe's /v1. */
const AREAS = ['/v2/*', '/v1/notifications/*', '/v1/customer/*'];

async function jsonText(request: HonoRequest): Promise<string> {
  if (request.header('Content-Type')?.startsWith('application/json')) return request.text();
  throw new PayPalRefusal(415, 'UNSUPPORTED_MEDIA_TYPE', 'Send Content-Type: application/json.');
}

/** The part of PayPal's REST API that the sandbox simulates. */
export function apiRoutes(merchant: Merchant, faults: Faults): Routes {
  const app: Routes = new Hono();
  const order = (id: string): Resource => orderReply(merchant, requireOrder(merchant, id));
  const refund = (id: string): Resource => refundReply(merchant, ...requireRefund(merchant, id));

  async function write(
    request: HonoRequest,
    call: Call,
    show: (id: string) => Resource,
    work: (body: string) => string,
  ): Promise<Response> {
    const body = await jsonText(request);
    const keyed = { key: request.header('PayPal-Request-Id'), call, content: request.path + body };
    const { resourceId, replayed } = performOnce(merchant.journal, keyed, () => work(body));
    const resource = show(resourceId);
    const { id, status, links } = resource;
    const full = request.header('Prefer') === 'return=representation';
    const created = !replayed && status !== 'PAYER_ACTION_REQUIRED';
    return Response.json(full ? resource : { id, status, links }, { status: created ? 201 : 200 });
  }

  const tooLarge = new PayPalRefusal(400, 'MALFORMED_REQUEST', 'The request is over 1 MB.');
  const limit = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => tooLarge.toResponse() });
  app.post(TOKEN_PATH, faults.strike(serverError), limit, ({ req }) => issueToken(merchant, req));
  for (const area of AREAS) {
    app.use(area, async (c, next) => {
      authenticate(merchant, c.req.header('Authorization'));
      catchUp(merchant);
      await next();
    });
    app.use(area, faults.strike(serverError));
    app.on(['POST', 'PATCH'], area, limit);
  }

  app.post('/v2/checkout/orders', ({ req }) =>
    write(
      req,
      'create',
      order,
      (body) => createOrder(merchant, parseBody(createOrderParams, body)).id,
    ),
  );
  app.get('/v2/checkout/orders/:id', ({ req }) => Response.json(order(req.param('id'))));
  app.post('/v2/checkout/orders/:id/capture', ({ req }) =>
    write(req, 'capture', order, (body) => {
      parseBody(z.strictObject({}), body);
      captureOrder(merchant, requireOrder(merchant, req.param('id')));
      return req.param('id');
    }),
  );

  app.get('/v2/payments/captures/:id', ({ req }) =>
    Response.json(captureReply(merchant, requireCapture(merchant, req.param('id')))),
  );
  app.post('/v2/payments/captures/:id/refund', ({ req }) =>
    write(req, 'refund', refund, (body) => {
      const capture = requireCapture(merchant, req.param('id'));
      return refundCapture(merchant, capture, parseBody(refundParams, body)).id;
    }),
  );
  app.get('/v2/payments/refunds/:id', ({ req }) => Response.json(refund(req.param('id'))));

  app.get(DISPUTES_PATH, ({ req }) =>
    Response.json(listDisputes(merchant, parseParams(listDisputesParams, req.query()))),
  );
  app.get(`${DISPUTES_PATH}/:id`, ({ req }) =>
    Response.json(disputeReply(merchant, ...requireDispute(merchant, req.param('id')))),
  );

  app.get(WEBHOOKS_PATH, () =>
    Response.json({
      webhooks: listSubscriptions(merchant).map((row) => subscriptionReply(merchant, row)),
    }),
  );
  app.post(WEBHOOKS_PATH, async ({ req }) => {
    const made = subscribe(merchant, parseBody(subscribeParams, await jsonText(req)));
    return Response.json(subscriptionReply(merchant, made), { status: 201 });
  });
  app.patch(`${WEBHOOKS_PATH}/:id`, async ({ req }) => {
    const patches = parseBody(patchParams, await jsonText(req));
    return Response.json(
      subscriptionReply(merchant, patchSubscription(merchant, req.param('id'), patches)),
    );
  });
  app.delete(`${WEBHOOKS_PATH}/:id`, (c) => {
    unsubscribe(merchant, c.req.param('id'));
    return c.body(null, 204);
  });
  app.post('/v1/notifications/verify-webhook-signature', async ({ req }) => {
    const genuine = isGenuine(merchant, await jsonText(req));
    return Response.json({ verification_status: genuine ? 'SUCCESS' : 'FAILURE' });
  });

  app.on('ALL', AREAS, ({ req }) => {
    throw new PayPalRefusal(404, 'NOT_SUPPORTED', `The sandbox has no ${req.method} ${req.path}.`);
  });
  app.onError((error) =>
    error instanceof PayPalRefusal ? error.toResponse() : serverError(error.message),
  );
  return app;
}
