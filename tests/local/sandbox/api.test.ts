import { expect, test } from 'vitest';
import { choose, connect, line, patiently, sessionParams, setUp, skipAhead } from './harness.ts';

const inSeconds = (seconds: number) => Math.floor(Date.now() / 1000) + seconds;
const keys = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [index, 'value']));
const lines = (count: number) => Array.from({ length: count }, () => line());

test('a new session is open, unpaid and totalled, and reads back the same', async () => {
  const { create, sessions } = await setUp();
  const metadata = { order: 'a&b=[c] Ж' };
  const session = await create({
    line_items: [line(500), { ...line(250), quantity: 3 }],
    metadata,
  });

  expect(session).toMatchObject({
    status: 'open',
    payment_status: 'unpaid',
    payment_intent: null,
    amount_total: 1250,
    currency: 'usd',
    expires_at: session.created + 86_400,
    metadata,
  });
  expect(await sessions.retrieve(session.id)).toEqual(session);
});

test.each([
  ['an unknown parameter', { colour: 'red' }, { code: 'parameter_unknown', param: 'colour' }],
  [
    'an unknown nested parameter',
    { line_items: [{ ...line(), sku: 'x' }] },
    { param: 'line_items[0][sku]' },
  ],
  ['a removed parameter', { payment_method_types: ['card'] }, { code: 'parameter_unknown' }],
  ['an old ui_mode', { ui_mode: 'hosted' }, { param: 'ui_mode' }],
  ['no mode', { mode: undefined }, { code: 'parameter_missing', param: 'mode' }],
  ['no lines', { line_items: [] }, { code: 'parameter_missing', param: 'line_items' }],
  ['no success_url', { success_url: undefined }, { param: 'success_url' }],
  ['a relative success_url', { success_url: '/done' }, { param: 'success_url' }],
  ['an empty name', { line_items: [line(500, '')] }, { code: 'parameter_invalid_empty' }],
  ['a total below the minimum', { line_items: [line(49)] }, { code: 'amount_too_small' }],
  ['a total above the maximum', { line_items: [line(1e8)] }, { code: 'amount_too_large' }],
  [
    'a fractional amount',
    { line_items: [line(99.5)] },
    { param: 'line_items[0][price_data][unit_amount]' },
  ],
  [
    'a negative amount',
    { line_items: [line(), line(-1)] },
    { param: 'line_items[1][price_data][unit_amount]' },
  ],
  ['two currencies', { line_items: [line(), line(500, 'Bank', 'eur')] }, { param: 'line_items' }],
  ['101 lines', { line_items: lines(101) }, { param: 'line_items' }],
  ['an expiry within 30 minutes', { expires_at: inSeconds(1799) }, { param: 'expires_at' }],
  ['an expiry beyond 24 hours', { expires_at: inSeconds(90_000) }, { param: 'expires_at' }],
  ['51 metadata keys', { metadata: keys(51) }, { param: 'metadata' }],
  ['a long metadata key', { metadata: { ['k'.repeat(41)]: 'v' } }, { param: 'metadata' }],
  ['a long metadata value', { metadata: { k: 'v'.repeat(501) } }, { param: 'metadata[k]' }],
  ['an unknown expansion', { expand: ['payment_intent.colour'] }, { param: 'expand' }],
  [
    'a feature that is not simulated',
    { customer: 'cus_1' },
    { message: expect.stringContaining('does not simulate customer') as string },
  ],
  [
    'Managed Payments and no tax codes',
    { managed_payments: undefined },
    { param: 'line_items[0][price_data][product_data][tax_code]' },
  ],
])('a session with %s is refused and not kept', async (_name, changes, error) => {
  const { create, sessions } = await setUp();
  const refusal = { type: 'StripeInvalidRequestError', statusCode: 400, ...error };
  await expect(create(changes)).rejects.toMatchObject(refusal);
  expect((await sessions.list()).data).toEqual([]);
});

test('values at the limits are accepted', async () => {
  const { create } = await setUp();
  const metadata = { ...keys(49), ['k'.repeat(40)]: 'v'.repeat(500) };
  expect(await create({ line_items: lines(100), metadata })).toMatchObject({ metadata });
  expect(await create({ line_items: [line(30, 'Bank', 'gbp')] })).toMatchObject({
    amount_total: 30,
  });
});

test('Managed Payments takes products with tax codes, but no custom text', async () => {
  const { create } = await setUp();
  const product_data = { name: 'Bank', tax_code: 'txcd_10202000' };
  const line_items = [{ quantity: 1, price_data: { ...line().price_data, product_data } }];
  const managed = { managed_payments: undefined, line_items };

  expect((await create(managed)).managed_payments).toEqual({ enabled: true });
  await expect(
    create({ ...managed, custom_text: { submit: { message: 'Thanks' } } }),
  ).rejects.toMatchObject({ param: 'custom_text' });
});

test('only the secret key opens the API', async () => {
  const { sandbox } = await setUp();
  const listWith = (key: string) => connect(sandbox.port, key).checkout.sessions.list();
  await expect(listWith('wrong')).rejects.toMatchObject({ type: 'StripeAuthenticationError' });
  await expect(listWith(sandbox.env.STRIPE_PUBLISHABLE_KEY)).rejects.toMatchObject({
    statusCode: 403,
  });
});

test('unknown objects and routes are errors to the SDK', async () => {
  const { stripe, sessions } = await setUp();
  const missing = { statusCode: 404, code: 'resource_missing' };
  await expect(sessions.retrieve('cs_none')).rejects.toMatchObject(missing);
  await expect(stripe.paymentIntents.retrieve('pi_none')).rejects.toMatchObject(missing);
  await expect(stripe.charges.retrieve('ch_none')).rejects.toMatchObject(missing);
  await expect(stripe.products.list()).rejects.toMatchObject({ statusCode: 404 });
});

test('an idempotency key replays its first reply for a day, and refuses other parameters', async () => {
  const { sessions } = await setUp();
  const create = (changes = {}) => sessions.create(sessionParams(changes), { idempotencyKey: 'k' });
  await expect(create({ colour: 'red' })).rejects.toMatchObject({ code: 'parameter_unknown' });
  const first = await create();
  await choose(first, 'pay');

  expect(await create()).toEqual(first);
  await expect(create({ locale: 'de' })).rejects.toMatchObject({ type: 'StripeIdempotencyError' });
  expect((await sessions.list()).data).toHaveLength(1);
  skipAhead(86_401);
  expect((await create()).id).not.toBe(first.id);
});

test('only an open session can be expired', async () => {
  const { create, sessions, receivedTypes } = await setUp();
  const [open, paid] = [await create(), await create()];
  await choose(paid, 'pay');

  expect(await sessions.expire(open.id)).toMatchObject({ status: 'expired', url: null });
  await expect(sessions.expire(open.id)).rejects.toMatchObject({ statusCode: 400 });
  await expect(sessions.expire(paid.id)).rejects.toMatchObject({ statusCode: 400 });
  await expect.poll(receivedTypes, patiently).toEqual(['completed', 'expired']);
});

test('sessions are listed newest first, in pages, and can be filtered', async () => {
  const { create, sessions } = await setUp();
  const [first, second] = [await create(), await create()];
  skipAhead(100);
  const third = await create();
  await choose(second, 'pay');
  const ids = async (params: object) =>
    (await sessions.list(params).autoPagingToArray({ limit: 10 })).map(({ id }) => id);

  expect(await ids({ limit: 2 })).toEqual([third.id, second.id, first.id]);
  expect(await ids({ limit: 1, ending_before: first.id })).toEqual([second.id, third.id]);
  expect(await ids({ created: { gte: third.created } })).toEqual([third.id]);
  const paid = await sessions.list({ status: 'complete', expand: ['data.payment_intent'] });
  expect(paid.data).toMatchObject([{ id: second.id, payment_intent: { status: 'succeeded' } }]);
});
