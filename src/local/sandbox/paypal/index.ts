import { Hono } from 'hono';
import type { Provider, ProviderContext, Routes } from '../provider.ts';
import { apiRoutes } from './api-routes.ts';
import { approveRoutes } from './approve-routes.ts';
import { paypalBooks } from './books.ts';
import { openMerchant, requireOrder } from './merchant.ts';
import { catchUp, lapse } from './orders.ts';
import { subscribeLocalStore } from './subscriptions.ts';
import { signatureHeaders } from './webhooks.ts';
import { APPROVE_PATH } from './wire.ts';

export type PayPalSetting =
  'PAYPAL_API_URL' | 'PAYPAL_CLIENT_ID' | 'PAYPAL_CLIENT_SECRET' | 'PAYPAL_WEBHOOK_ID';

export function createPayPalProvider(context: ProviderContext): Provider<PayPalSetting> {
  const merchant = openMerchant(context);
  subscribeLocalStore(merchant);
  context.webhooks.connect('paypal', {
    url: merchant.webhookUrl,
    sign: (body) => signatureHeaders(merchant, body),
  });

  const routes: Routes = new Hono();
  routes.route(APPROVE_PATH, approveRoutes(merchant));
  routes.route('/', apiRoutes(merchant, context.faults));

  const controlRoutes: Routes = new Hono();
  controlRoutes.post('/orders/:id/lapse', async (c) => {
    await context.webhooks.announcing(() =>
      lapse(merchant, requireOrder(merchant, c.req.param('id'))),
    );
    return c.json({});
  });

  return {
    env: {
      PAYPAL_API_URL: context.sandboxUrl,
      PAYPAL_CLIENT_ID: merchant.keys.clientId,
      PAYPAL_CLIENT_SECRET: merchant.keys.clientSecret,
      PAYPAL_WEBHOOK_ID: merchant.keys.webhookId,
    },
    routes,
    controlRoutes,
    books: paypalBooks(merchant),
    catchUp: () => catchUp(merchant),
  };
}
