import { Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { except } from 'hono/combine';
import Stripe from 'stripe';
import type { Faults } from '../faults.ts';
import type { Routes } from '../provider.ts';
import { newId, type Account } from './account.ts';
import { serverError, StripeRefusal } from './errors.ts';
import { resourceRoutes } from './resource-routes.ts';
import { catchUp } from './session-lifecycle.ts';

function authenticate({ keys }: Account, authorization: string | undefined): void {
  if (authorization === `Bearer ${keys.secret}`) return;
  if (authorization === `Bearer ${keys.publishable}`) {
    const details = { status: 403, code: 'secret_key_required' };
    throw new StripeRefusal('This call needs the secret key, not the publishable one.', details);
  }
  const message = authorization ? 'Invalid API Key provided.' : 'No API key provided.';
  throw new StripeRefusal(message, { status: 401 });
}

function megabytesAtMost(megabytes: number): MiddlewareHandler {
  const refusal = new StripeRefusal(`The request is over ${megabytes} MB.`, { status: 413 });
  return bodyLimit({ maxSize: megabytes * 1024 * 1024, onError: () => refusal.toResponse() });
}

/** The part of Stripe's REST API, below /v1, that the sandbox simulates. */
export function apiRoutes(account: Account, faults: Faults): Routes {
  const app: Routes = new Hono();

  app.use(async (c, next) => {
    authenticate(account, c.req.header('Authorization'));
    catchUp(account);
    await next();
    c.header('Request-Id', newId('req'));
    c.header('Stripe-Version', Stripe.API_VERSION);
  });
  app.use(faults.strike(serverError));
  app.use('/files', megabytesAtMost(5));
  app.post('*', except('/v1/files', megabytesAtMost(1)));
  app.route('/', resourceRoutes(account));

  app.all('*', ({ req }) => {
    throw new StripeRefusal(`The sandbox has no ${req.method} ${req.path}.`, { status: 404 });
  });
  app.onError((error) =>
    error instanceof StripeRefusal ? error.toResponse() : serverError(error.message),
  );
  return app;
}
