import { expect, test } from 'vitest';
import { choose, patiently, setUp } from './harness.ts';
import { callPayPal } from './paypal-client.ts';
import { setUpPayPal } from './paypal-harness.ts';

test('a Stripe endpoint shows its secret once, and gets only its events, signed with it', async () => {
  const { stripe, endpoint, create, control } = await setUp();
  const { webhookEndpoints } = stripe;
  const wanted = {
    url: `${endpoint.url}/api/webhooks/stripe`,
    enabled_events: ['checkout.session.completed' as const],
  };
  const pattern = { ...wanted, enabled_events: ['refund.*' as never] };
  await expect(webhookEndpoints.create(pattern)).rejects.toThrow('must name an event');

  await webhookEndpoints.del('we_local_store');
  const { secret, ...made } = await webhookEndpoints.create(wanted);
  expect((await webhookEndpoints.list()).data).toEqual([made]);

  await choose(await create(), 'pay');
  const types = () => endpoint.verified(String(secret), '').map(({ type }) => type);
  await expect.poll(types, patiently).toEqual(wanted.enabled_events);

  await webhookEndpoints.update(made.id, { disabled: true });
  await choose(await create(), 'pay');
  expect(await control.events()).toHaveLength(1);
});

test('a PayPal app has one webhook for an address, which gets only its events', async () => {
  const { sandbox, endpoint, buy, control } = await setUpPayPal();
  const call = (method: string, path: string, body?: object) =>
    callPayPal(sandbox.env, method, `/v1/notifications/webhooks${path}`, body);
  const event_types = [{ name: 'PAYMENT.CAPTURE.COMPLETED' }];
  const twin = await call('POST', '', { url: `${endpoint.url}/api/webhooks/paypal`, event_types });
  expect(twin).toMatchObject({ status: 400, details: [{ issue: 'WEBHOOK_URL_ALREADY_EXISTS' }] });

  const path = `/${sandbox.env.PAYPAL_WEBHOOK_ID}`;
  await call('PATCH', path, [{ op: 'replace', path: '/event_types', value: event_types }]);
  await buy();
  expect(await control.events()).toMatchObject([{ type: 'PAYMENT.CAPTURE.COMPLETED' }]);

  expect((await call('DELETE', path)).status).toBe(204);
  expect((await call('GET', '')).webhooks).toEqual([]);
});
