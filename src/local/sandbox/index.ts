import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { openJournal, type Journal } from '#local/shared/journal.ts';
import { listenOnLoopback, LOOPBACK } from '#local/shared/listen.ts';
import { openBackOffice } from './back-office.ts';
import { controlRoutes } from './control-routes.ts';
import { dashboardRoutes } from './dashboard/routes.ts';
import { createFaults } from './faults.ts';
import { paymentControlRoutes } from './payment-control-routes.ts';
import { createPayPalProvider, type PayPalSetting } from './paypal/index.ts';
import type { ProviderContext, Routes } from './provider.ts';
import { createStripeProvider, type StripeSetting } from './stripe/index.ts';
import { VAT_REGISTER_PATH, vatRegisterRoutes } from './vat-register.ts';
import { createWebhookQueue } from './webhook-queue.ts';

interface SandboxOptions {
  dataDir: string;
  port?: number;
  /** Webhooks go to /api/webhooks/<provider> on this origin. */
  storeUrl: string;
}

export interface Sandbox {
  url: string;
  port: number;
  env: Record<StripeSetting | PayPalSetting | 'VIES_API_URL', string>;
  stop(): Promise<void>;
}

const CLOCK_TICK_MS = 1000;

/** Prefers the previous run's port when it is free, so that pay links outlive a restart. */
async function listenAgain(server: Server, journal: Journal): Promise<number> {
  const ports = journal.table<number>('ports');
  const previous = ports.get('last');
  const port = await listenOnLoopback(server, previous ?? 0).catch(() =>
    listenOnLoopback(server, 0),
  );
  if (port !== previous) ports.put('last', port);
  return port;
}

/** Starts the stand-in for the payment providers. Its state is kept in `dataDir`/sandbox. */
export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const journal = openJournal(join(options.dataDir, 'sandbox', 'state.jsonl'));
  const server = createServer();
  const listening = options.port
    ? listenOnLoopback(server, options.port)
    : listenAgain(server, journal);
  const port = await listening.catch((error: unknown) => {
    journal.close();
    throw error;
  });

  const context: ProviderContext = {
    sandboxUrl: `http://${LOOPBACK}:${port}`,
    storeUrl: options.storeUrl,
    journal,
    webhooks: createWebhookQueue(journal),
    faults: createFaults(),
  };
  const stripe = createStripeProvider(context);
  const paypal = createPayPalProvider(context);
  const office = openBackOffice(context, { stripe: stripe.books, paypal: paypal.books });

  const app: Routes = new Hono();
  app.route(
    '/control',
    controlRoutes(context, {
      stripe: stripe.controlRoutes,
      paypal: paypal.controlRoutes,
      payments: paymentControlRoutes(office),
    }),
  );
  app.route('/', dashboardRoutes(office, context.webhooks));
  app.route(VAT_REGISTER_PATH, vatRegisterRoutes());
  // PayPal comes first, because Stripe answers for whatever else is below /v1.
  app.route('/', paypal.routes);
  app.route('/', stripe.routes);
  // The store's function shares this process, and must keep Node's own Request and Response.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  server.on('request', (request, response) => void listener(request, response));
  const clock = setInterval(() => {
    stripe.catchUp();
    paypal.catchUp();
  }, CLOCK_TICK_MS);

  return {
    url: context.sandboxUrl,
    port,
    env: { ...stripe.env, ...paypal.env, VIES_API_URL: context.sandboxUrl + VAT_REGISTER_PATH },
    async stop() {
      clearInterval(clock);
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, context.webhooks.stop()]);
      journal.close();
    },
  };
}
