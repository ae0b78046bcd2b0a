import Stripe from 'stripe';
import { afterEach, describe, expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { choose, publishScript } from '#tests/support/store-data.ts';
import {
  alertsAbout,
  cheap,
  loseWebhooks,
  providers,
  reconcile,
  shopper,
} from './payment-steps.ts';

const CREATE = { stripe: '/v1/checkout/sessions', paypal: '/v2/checkout/orders' };
const JSON_TYPE = { 'content-type': 'application/json' };

afterEach(() => store.sandbox.clearFaults());

describe.each(providers)('when %s', (provider) => {
  test.each([
    ['is down', { kind: 'server-error' }],
    ['is slow', { kind: 'hang' }],
    ['answers with a web page', { kind: 'odd-body' }],
    ['answers with other JSON', { kind: 'odd-body', body: '{"id":"x"}' }],
    ['drops the connection', { kind: 'drop-connection' }],
  ] as const)('%s, the buyer is told so, and the next try works', async (_, fault) => {
    const buyer = await shopper(provider);
    {
      using _ = store.reconfigure(fault.kind === 'hang' ? { PROVIDER_TIMEOUT_MS: '200' } : {});
      await store.sandbox.injectFault({ ...fault, path: CREATE[provider], times: 5 });
      expect(await buyer.checkOut()).toMatchObject({
        status: 502,
        message: expect.stringContaining('Please try again'),
      });
    }
    await store.sandbox.clearFaults();
    expect((await buyer.pay()).confirmation.data.status).toBe('completed');
    expect((await buyer.call('GET /user/purchases')).data).toHaveLength(1);
  });

  test('will not list disputes, a paid order is still delivered, and the seller is told until it does', async () => {
    await loseWebhooks();
    const buyer = await shopper(provider);
    const path = provider === 'stripe' ? '/v1/disputes' : '/v1/customer';
    await store.sandbox.injectFault({ kind: 'odd-body', path, times: 9 });
    const { orderId } = await buyer.pay();
    expect(await buyer.owned()).toEqual([cheap.id]);
    expect(await alertsAbout(orderId)).toEqual(['unreadable_returns']);
    await store.sandbox.clearFaults();
    await reconcile(orderId);
    expect(await alertsAbout(orderId)).toEqual([]);
  });

  test('is not configured, it is not offered', async () => {
    const buyer = await shopper(provider);
    using _ = store.reconfigure({
      [provider === 'stripe' ? 'STRIPE_SECRET_KEY' : 'PAYPAL_CLIENT_ID']: '',
    });
    const { payment_methods } = (await store.call('GET /store')).data;
    expect(payment_methods).toEqual({ card: provider !== 'stripe', paypal: provider !== 'paypal' });
    expect((await buyer.checkOut()).code).toBe('not_configured');
  });
});

test('one failed PayPal token request does not spoil the next checkout', async () => {
  const buyer = await shopper('paypal');
  // Other settings mean a client that has no token yet.
  using _ = store.reconfigure({ PROVIDER_TIMEOUT_MS: '7999' });
  await store.sandbox.injectFault({ kind: 'server-error', path: '/v1/oauth2/token' });
  expect((await buyer.checkOut()).code).toBe('provider_error');
  expect((await buyer.checkOut()).status).toBe(200);
});

test('a capture whose answer is lost is looked up, and charged once', async () => {
  await loseWebhooks();
  const buyer = await shopper('paypal');
  const { url, sessionId } = (await buyer.checkOut()).data;
  await choose('pay', url);
  await store.sandbox.injectFault({
    kind: 'drop-connection',
    method: 'POST',
    path: `${CREATE.paypal}/${sessionId}/capture`,
  });
  expect((await buyer.confirm(sessionId)).code).toBe('provider_error');
  expect((await buyer.confirm(sessionId)).data.status).toBe('completed');
  expect((await store.sandbox.payment(sessionId)).kept).toBe(1000);
});

test("a Stripe event is judged by its raw bytes, and believed only as far as Stripe's own record", async () => {
  const buyer = await shopper('stripe');
  const object = {
    object: 'checkout.session',
    id: (await buyer.checkOut()).data.sessionId,
    payment_status: 'paid',
  };
  const event = {
    id: 'evt_spaced',
    object: 'event',
    type: 'checkout.session.completed',
    data: { object },
  };
  const payload = JSON.stringify(event, null, 3);
  const signature = Stripe.webhooks.generateTestHeaderString({
    payload,
    secret: store.env.STRIPE_WEBHOOK_SECRET,
  });
  const send = (body: string) =>
    store.call('POST /webhooks/stripe', {
      body,
      headers: { ...JSON_TYPE, 'stripe-signature': signature },
    });

  expect((await send(payload)).status).toBe(200);
  expect((await send(JSON.stringify(event))).code).toBe('invalid_signature');
  expect(await buyer.owned()).toEqual([]);
  expect(await alertsAbout(null)).toContain('bad_signature');
});

test('a PayPal event with a wrong signature is refused, and captures nothing', async () => {
  await loseWebhooks();
  const buyer = await shopper('paypal');
  const { url, sessionId } = (await buyer.checkOut()).data;
  await choose('pay-and-close', url);
  const headers = {
    'paypal-auth-algo': 'SHA256withRSA',
    'paypal-cert-url': `${store.env.PAYPAL_API_URL}/cert`,
    'paypal-transmission-id': 'made-up',
    'paypal-transmission-sig': 'bWFkZS11cA==',
    'paypal-transmission-time': new Date().toISOString(),
  };
  const body = { id: 'WH-1', event_type: 'CHECKOUT.ORDER.APPROVED', resource: { id: sessionId } };
  expect((await store.call('POST /webhooks/paypal', { body, headers })).code).toBe(
    'invalid_signature',
  );
  expect(await buyer.owned()).toEqual([]);
});

test.each(['https://elsewhere.example/thanks', '//elsewhere.example', 'javascript:alert(1)'])(
  '%s is refused as a return address',
  async (successUrl) => {
    expect((await (await shopper('paypal')).checkOut({ successUrl })).fields).toHaveProperty(
      'successUrl',
    );
  },
);

test('a long name outside ASCII is sold through PayPal', async () => {
  const buyer = await shopper('paypal', [
    await publishScript(store, { name: 'Гараж🚗'.repeat(17) }),
  ]);
  expect((await buyer.pay()).confirmation.data.status).toBe('completed');
});

test('the in-page checkout refuses card data, and is paid through the form', async () => {
  const buyer = await shopper('stripe');
  const order = { items: [cheap], paymentMethod: 'credit_card' };
  const refused = await buyer.call('POST /checkout', {
    ...order,
    paymentDetails: { cardNumber: '4242424242424242' },
  });
  expect(refused.message).toContain('Card details must never be sent');
  expect((await buyer.call('POST /checkout', { ...order, paymentMethod: 'free' })).code).toBe(
    'price_changed',
  );

  const { clientSecret, sessionId } = (await buyer.call('POST /checkout', order)).data;
  await store.sandbox.stripe.confirmPayment(clientSecret);
  expect((await buyer.confirm(sessionId)).data.status).toBe('completed');
});
