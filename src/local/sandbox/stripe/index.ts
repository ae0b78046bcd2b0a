import { createHmac } from 'node:crypto';
import { Hono } from 'hono';
import { nowInSeconds } from '../clock.ts';
import type { Provider, ProviderContext, Routes } from '../provider.ts';
import { openAccount } from './account.ts';
import { apiRoutes } from './api-routes.ts';
import { stripeBooks } from './books.ts';
import { stripeControlRoutes } from './control-routes.ts';
import { elementRoutes, STRIPE_JS_PATH } from './elements/routes.ts';
import { payRoutes } from './pay-routes.ts';
import { catchUp } from './session-lifecycle.ts';
import { receiverOf, registerLocalStore } from './webhook-endpoints.ts';

export type StripeSetting =
  | 'STRIPE_API_URL'
  | 'STRIPE_JS_URL'
  | 'STRIPE_SECRET_KEY'
  | 'STRIPE_PUBLISHABLE_KEY'
  | 'STRIPE_WEBHOOK_SECRET';

function signatureOf(body: string, secret: string): string {
  const time = nowInSeconds();
  return `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}`;
}

export function createStripeProvider(context: ProviderContext): Provider<StripeSetting> {
  const account = openAccount(context);
  registerLocalStore(account);
  const secret = () => receiverOf(account)?.secret ?? account.keys.webhook;
  context.webhooks.connect('stripe', {
    url: account.webhookUrl,
    sign: (body) => ({ 'Stripe-Signature': signatureOf(body, secret()) }),
  });

  const routes: Routes = new Hono();
  routes.route('/v1', apiRoutes(account, context.faults));
  routes.route('/pay', payRoutes(account));
  routes.route('/', elementRoutes(account));

  return {
    env: {
      STRIPE_API_URL: context.sandboxUrl,
      STRIPE_JS_URL: context.sandboxUrl + STRIPE_JS_PATH,
      STRIPE_SECRET_KEY: account.keys.secret,
      STRIPE_PUBLISHABLE_KEY: account.keys.publishable,
      STRIPE_WEBHOOK_SECRET: account.keys.webhook,
    },
    routes,
    controlRoutes: stripeControlRoutes(account),
    books: stripeBooks(account),
    catchUp: () => catchUp(account),
  };
}
