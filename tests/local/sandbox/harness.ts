import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { onTestFinished, vi } from 'vitest';
import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { startSandbox } from '#local/sandbox/index.ts';
import { listenOnLoopback } from '#local/shared/listen.ts';

/** For polls that wait on a webhook, which a busy machine can hold up. */
export const patiently = { timeout: 10_000 };

export function line(unit_amount = 1999, name = 'Advanced Garage', currency = 'usd') {
  return { quantity: 1, price_data: { currency, unit_amount, product_data: { name } } };
}

export function sessionParams(changes: object = {}): Stripe.Checkout.SessionCreateParams {
  return {
    mode: 'payment',
    line_items: [line()],
    managed_payments: { enabled: false },
    success_url: 'http://localhost/success?session_id={CHECKOUT_SESSION_ID}',
    cancel_url: 'http://localhost/cancel',
    ...changes,
  };
}

export function connect(port: number, key: string, config: Stripe.StripeConfig = {}) {
  const address = { host: '127.0.0.1', port, protocol: 'http' } as const;
  return new Stripe(key, { ...address, telemetry: false, maxNetworkRetries: 0, ...config });
}

export function choose(session: Stripe.Checkout.Session, outcome: string) {
  const body = new URLSearchParams({ outcome });
  return fetch(String(session.url), { method: 'POST', body, redirect: 'manual' });
}

/** Moves the date on and leaves timers alone. */
export function skipAhead(seconds: number) {
  vi.setSystemTime(Date.now() + seconds * 1000);
  onTestFinished(() => void vi.useRealTimers());
}

export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** A webhook endpoint that answers with `status`, and keeps the requests that it accepted. */
export async function startEndpoint() {
  const accepted: { path?: string; body: string; headers: IncomingHttpHeaders }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const { url: path, headers } = request;
      if (endpoint.status === 200) accepted.push({ path, body, headers });
      response.writeHead(endpoint.status).end();
    });
  });
  const endpoint = {
    url: `http://127.0.0.1:${await listenOnLoopback(server, 0)}`,
    status: 200,
    from: (provider: string) => accepted.filter(({ path }) => path === `/api/webhooks/${provider}`),
    /** Stripe's events whose type starts with `family`. */
    verified: (secret: string, family = 'checkout.session.'): Stripe.Event[] =>
      endpoint
        .from('stripe')
        .map(({ body, headers }) =>
          Stripe.webhooks.constructEvent(body, String(headers['stripe-signature']), secret),
        )
        .filter(({ type }) => type.startsWith(family)),
  };
  onTestFinished(() => void server.close().closeAllConnections());
  return endpoint;
}

export async function setUp() {
  const endpoint = await startEndpoint();
  const options = { dataDir: await temporaryFolder(), storeUrl: endpoint.url };
  const sandbox = await startSandbox(options);
  onTestFinished(() => sandbox.stop());
  const stripe = connect(sandbox.port, sandbox.env.STRIPE_SECRET_KEY);
  const received = (family?: string) =>
    endpoint.verified(sandbox.env.STRIPE_WEBHOOK_SECRET, family);
  const typesOf = (family: string) => received(family).map(({ type }) => type.replace(family, ''));
  const control = createSandboxControl(sandbox.url);
  return {
    sandbox,
    endpoint,
    stripe,
    sessions: stripe.checkout.sessions,
    options,
    control,
    create: (changes?: object) => stripe.checkout.sessions.create(sessionParams(changes)),
    received,
    typesOf,
    receivedTypes: () => typesOf('checkout.session.'),
    /** The id of a PaymentIntent that has been paid $19.99. */
    async paidIntent() {
      const intent = await stripe.paymentIntents.create({ amount: 1999, currency: 'usd' });
      await control.stripe.confirmPayment(String(intent.client_secret));
      return intent.id;
    },
  };
}
