import { expect, test } from 'vitest';
import { choose, connect, patiently, sessionParams, setUp } from './harness.ts';

test('a refused webhook is retried until the store accepts it', async () => {
  const { create, endpoint, control, receivedTypes } = await setUp();
  endpoint.status = 500;
  const session = await create();
  expect((await choose(session, 'pay')).status).toBe(303);
  expect(await control.events(session.id)).toMatchObject([
    { status: 'pending', lastResponse: 500 },
  ]);

  endpoint.status = 200;
  await expect.poll(receivedTypes, patiently).toEqual(['completed']);
});

test('held events can be delivered in any order, and again', async () => {
  const { create, control, received } = await setUp();
  await control.setWebhookMode('hold');
  await choose(await create(), 'pay');
  const session = await create();
  await choose(session, 'delay');
  await control.stripe.settleDelayedPayment(session.id);
  const ids = (await control.events(session.id)).map(({ id }) => id);
  expect(ids).toHaveLength(2);

  const order = [...ids.toReversed(), ...ids];
  await control.deliver(order);
  expect(received().map(({ id }) => id)).toEqual(order);
});

test('delivering again releases held events, and leaves dropped ones lost', async () => {
  const { create, control } = await setUp();
  for (const mode of ['drop', 'hold'] as const) {
    await control.setWebhookMode(mode);
    await control.stripe.lapseSession((await create()).id);
  }
  await control.setWebhookMode('deliver');
  await expect
    .poll(() => control.events(), patiently)
    .toMatchObject([
      { status: 'dropped', attempts: 0 },
      { status: 'delivered', attempts: 1 },
    ]);
});

test('repeat mode sends each event twice', async () => {
  const { create, control, received } = await setUp();
  await control.setWebhookMode('repeat');
  await choose(await create(), 'pay');
  const [event] = received();
  expect(received()).toEqual([event, event]);
});

test('a fault strikes only matching requests, as often as asked', async () => {
  const { create, control, sessions } = await setUp();
  await control.injectFault({ kind: 'server-error', method: 'POST', times: 2 });
  await control.injectFault({ kind: 'server-error', path: '/v1/charges' });

  expect((await sessions.list()).data).toEqual([]);
  await expect(create()).rejects.toMatchObject({ type: 'StripeAPIError', statusCode: 500 });
  await expect(create()).rejects.toMatchObject({ statusCode: 500 });
  await create();
  expect((await sessions.list()).data).toHaveLength(1);
});

test('cleared faults do not strike', async () => {
  const { create, control } = await setUp();
  await control.injectFault({ kind: 'server-error' });
  await control.clearFaults();
  expect((await create()).status).toBe('open');
});

test('a hanging request times out without being performed', async () => {
  const { control, sessions } = await setUp();
  await control.injectFault({ kind: 'hang' });
  await expect(sessions.create(sessionParams(), { timeout: 300 })).rejects.toThrow(/timeout/);
  expect((await sessions.list()).data).toEqual([]);
});

test('an odd body reaches the SDK as given', async () => {
  const { create, control } = await setUp();
  await control.injectFault({ kind: 'odd-body' });
  await control.injectFault({ kind: 'odd-body', body: '{"surprise":true}' });
  await expect(create()).rejects.toThrow('Invalid JSON');
  expect(await create()).toEqual({ surprise: true });
});

test('a dropped connection loses the answer but not the work, which a retry replays', async () => {
  const { sandbox, control, sessions } = await setUp();
  const retrying = connect(sandbox.port, sandbox.env.STRIPE_SECRET_KEY, { maxNetworkRetries: 1 });
  await control.injectFault({ kind: 'drop-connection' });
  const session = await retrying.checkout.sessions.create(sessionParams());

  expect(session.lastResponse.headers['idempotent-replayed']).toBe('true');
  expect((await sessions.list()).data).toHaveLength(1);
});

test('bad control requests are refused with their cause', async () => {
  const { sandbox, control } = await setUp();
  await expect(control.deliver(['evt_none'])).rejects.toThrow('No event has the id evt_none');
  await expect(control.stripe.lapseSession('cs_none')).rejects.toThrow('No such checkout.session');
  await expect(control.injectFault({ kind: 'hang', times: 0 })).rejects.toThrow(
    /Too small[^]*times/,
  );
  const plainText = { method: 'POST', body: '{"kind":"hang"}' };
  expect((await fetch(`${sandbox.url}/control/faults`, plainText)).status).toBe(415);
});
