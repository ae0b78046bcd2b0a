import { Hono, type HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import Stripe from 'stripe';
import type * as z from 'zod/mini';
import type { Faults } from '../faults.ts';
import type { Routes } from '../provider.ts';
import { newId, requireCheckout, type Account } from './account.ts';
import { createSession } from './create-session.ts';
import { noSuch, serverError, StripeRefusal } from './errors.ts';
import { performOnce } from './idempotency.ts';
import { listSessions } from './list-sessions.ts';
import { decodeForm, parseParams } from './params.ts';
import { expanded, sessionReply } from './replies.ts';
import { catchUp, expire } from './session-lifecycle.ts';
import { createSessionParams, expandParams, listSessionsParams } from './session-params.ts';

const MAX_BODY_BYTES = 1024 * 1024;

function authenticate({ keys }: Account, authorization: string | undefined): void {
  if (authorization === `Bearer ${keys.secret}`) return;
  if (authorization === `Bearer ${keys.publishable}`) {
    const details = { status: 403, code: 'secret_key_required' };
    throw new StripeRefusal('This call needs the secret key, not the publishable one.', details);
  }
  const message = authorization ? 'Invalid API Key provided.' : 'No API key provided.';
  throw new StripeRefusal(message, { status: 401 });
}

function readQuery<Params>(request: HonoRequest, schema: z.ZodMiniType<Params>): Params {
  return parseParams(schema, decodeForm(new URL(request.url).searchParams));
}

/** The part of Stripe's REST API, below /v1, that the sandbox simulates. */
export function apiRoutes(account: Account, faults: Faults): Routes {
  const app: Routes = new Hono();

  async function write<Params>(
    request: HonoRequest,
    schema: z.ZodMiniType<Params>,
    work: (params: Params) => object,
  ): Promise<Response> {
    const params = new URLSearchParams(await request.text());
    const keyed = { key: request.header('Idempotency-Key'), path: request.path, params };
    return performOnce(account.journal, keyed, () => work(parseParams(schema, decodeForm(params))));
  }

  app.use(async (c, next) => {
    authenticate(account, c.req.header('Authorization'));
    catchUp(account);
    await next();
    c.header('Request-Id', newId('req'));
    c.header('Stripe-Version', Stripe.API_VERSION);
  });
  app.use(faults.strike(serverError));
  app.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: () => new StripeRefusal('The request is over 1 MB.', { status: 413 }).toResponse(),
    }),
  );

  app.post('/checkout/sessions', (c) =>
    write(c.req, createSessionParams, (params) =>
      sessionReply(account, createSession(account, params), params.expand),
    ),
  );

  app.get('/checkout/sessions', (c) =>
    Response.json(listSessions(account, readQuery(c.req, listSessionsParams))),
  );

  app.get('/checkout/sessions/:id', (c) => {
    const { expand } = readQuery(c.req, expandParams);
    const checkout = requireCheckout(account, c.req.param('id'));
    return Response.json(sessionReply(account, checkout, expand));
  });

  app.post('/checkout/sessions/:id/expire', (c) =>
    write(c.req, expandParams, ({ expand }) => {
      const id = c.req.param('id');
      expire(account, requireCheckout(account, id));
      return sessionReply(account, requireCheckout(account, id), expand);
    }),
  );

  app.get('/payment_intents/:id', (c) => {
    const intent = account.intents.get(c.req.param('id'));
    if (!intent) throw noSuch('payment_intent', c.req.param('id'));
    return Response.json(expanded(account, intent, readQuery(c.req, expandParams).expand));
  });

  app.get('/charges/:id', (c) => {
    const charge = account.charges.get(c.req.param('id'));
    if (!charge) throw noSuch('charge', c.req.param('id'));
    return Response.json(expanded(account, charge, readQuery(c.req, expandParams).expand));
  });

  app.all('*', ({ req }) => {
    throw new StripeRefusal(`The sandbox has no ${req.method} ${req.path}.`, { status: 404 });
  });
  app.onError((error) =>
    error instanceof StripeRefusal ? error.toResponse() : serverError(error.message),
  );
  return app;
}
