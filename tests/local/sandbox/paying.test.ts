import { expect, test } from 'vitest';
import { choose, line, patiently, setUp, skipAhead } from './harness.ts';

const withPayment = { expand: ['payment_intent.latest_charge'] };

test('the pay page shows the lines as text, the total, and that nothing is real', async () => {
  const { create } = await setUp();
  const session = await create({ line_items: [line(1999, '<b>Garage</b>'), line(501)] });
  const page = await (await fetch(String(session.url))).text();

  expect(page).toContain('&lt;b&gt;Garage&lt;/b&gt;');
  expect(page).toContain('$25.00');
  expect(page).toContain('Payments are simulated');
});

test('paying charges the total, and sends a signed webhook before the buyer returns', async () => {
  const { create, sessions, received } = await setUp();
  const session = await create({
    metadata: { on: 'session' },
    payment_intent_data: { metadata: { on: 'intent' } },
  });
  const response = await choose(session, 'pay');

  expect(received()).toMatchObject([
    {
      type: 'checkout.session.completed',
      data: { object: { id: session.id, payment_status: 'paid' } },
    },
  ]);
  expect(response.status).toBe(303);
  expect(response.headers.get('Location')).toBe(
    `http://localhost/success?session_id=${session.id}`,
  );
  expect(await sessions.retrieve(session.id, withPayment)).toMatchObject({
    status: 'complete',
    url: null,
    payment_intent: {
      status: 'succeeded',
      amount_received: 1999,
      metadata: { on: 'intent' },
      latest_charge: { paid: true, amount_captured: 1999 },
    },
  });
});

test('a buyer who closes the tab has still paid', async () => {
  const { create, receivedTypes } = await setUp();
  const response = await choose(await create(), 'pay-and-close');
  expect(response.status).toBe(200);
  expect(receivedTypes()).toEqual(['completed']);
});

test('of two tabs paying at once, one is turned away', async () => {
  const { create, control } = await setUp();
  const session = await create();
  const responses = await Promise.all([choose(session, 'pay'), choose(session, 'pay')]);
  expect(responses.map(({ status }) => status).sort()).toEqual([303, 409]);
  expect(await control.events(session.id)).toHaveLength(1);
});

test('cancelling, or an unknown outcome, leaves the session as it was', async () => {
  const { create, sessions } = await setUp();
  const session = await create();
  const cancelled = await choose(session, 'cancel');

  expect(cancelled.status).toBe(303);
  expect(cancelled.headers.get('Location')).toBe('http://localhost/cancel');
  expect((await choose(session, 'haggle')).status).toBe(400);
  expect(await sessions.retrieve(session.id)).toEqual(session);
});

test('a decline shows its error, and the next try uses the same PaymentIntent', async () => {
  const { create, sessions, stripe } = await setUp();
  const session = await create();
  expect(await (await choose(session, 'decline')).text()).toContain('Your card was declined.');

  const declined = await sessions.retrieve(session.id);
  const intent = await stripe.paymentIntents.retrieve(declined.payment_intent as string);
  expect(declined.status).toBe('open');
  expect(intent.last_payment_error?.code).toBe('card_declined');

  await choose(session, 'pay');
  expect(await stripe.paymentIntents.retrieve(intent.id)).toMatchObject({
    status: 'succeeded',
    last_payment_error: null,
  });
  expect((await stripe.charges.retrieve(intent.latest_charge as string)).status).toBe('failed');
});

test.each([
  ['settleDelayedPayment', 'paid', 'succeeded'],
  ['failDelayedPayment', 'unpaid', 'failed'],
] as const)('a delayed payment is unpaid until %s ends it, once', async (end, paid, result) => {
  const { create, sessions, control, receivedTypes } = await setUp();
  const session = await create();
  expect((await choose(session, 'delay')).status).toBe(303);
  expect(await sessions.retrieve(session.id, withPayment)).toMatchObject({
    status: 'complete',
    payment_status: 'unpaid',
    payment_intent: { status: 'processing' },
  });

  await control.stripe[end](session.id);
  expect(receivedTypes()).toEqual(['completed', `async_payment_${result}`]);
  await expect(control.stripe[end](session.id)).rejects.toThrow('no delayed payment');
  skipAhead(61);
  expect(await sessions.retrieve(session.id, withPayment)).toMatchObject({
    payment_status: paid,
    payment_intent: { latest_charge: { status: result } },
  });
});

test('a delayed payment succeeds by itself after a minute', async () => {
  const { create, receivedTypes } = await setUp();
  await choose(await create(), 'delay');
  skipAhead(60);
  await expect.poll(receivedTypes, patiently).toEqual(['completed', 'async_payment_succeeded']);
});

test('a session past its expiry cannot be paid, and is announced as expired', async () => {
  const { create, receivedTypes } = await setUp();
  const session = await create();
  skipAhead(86_400);
  expect((await choose(session, 'pay')).status).toBe(409);
  await expect.poll(receivedTypes, patiently).toEqual(['expired']);
});

test('lapsing a session cancels its unfinished PaymentIntent', async () => {
  const { create, sessions, control } = await setUp();
  const session = await create();
  await choose(session, 'decline');
  await control.stripe.lapseSession(session.id);
  expect(await sessions.retrieve(session.id, withPayment)).toMatchObject({
    status: 'expired',
    payment_intent: { status: 'canceled' },
  });
});

test('a total of nothing completes without a payment', async () => {
  const { create, sessions } = await setUp();
  const session = await create({ line_items: [line(0)] });
  await choose(session, 'pay');
  expect(await sessions.retrieve(session.id)).toMatchObject({
    payment_status: 'no_payment_required',
    payment_intent: null,
  });
});
