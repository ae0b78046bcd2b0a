import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import {
  type Account,
  adminApi,
  buy,
  choose,
  createBuyer,
  openCheckout,
  publishScript,
} from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const setUp = (fields = {}) => Promise.all([createBuyer(store), publishScript(store, fields)]);
const checkOut = ({ token }: Account, body: object) =>
  store.call('POST /stripe-checkout/create-session', { token, body });
const owned = async ({ token }: Account) => (await store.call('GET /user/scripts', { token })).data;

test('a buyer who pays and never returns owns the script, and has a receipt', async () => {
  const [buyer, script] = await setUp();
  await choose('pay-and-close', (await openCheckout(store, buyer, [script.id])).url);
  await expect.poll(() => owned(buyer)).toEqual([script.id]);
  const [receipt] = await store.mailTo(buyer.email, /receipt/);
  expect(receipt?.text).toContain(`${script.name}: $10.00`);
});

test('a price altered in the browser changes nothing', async () => {
  const [buyer, { id }] = await setUp();
  const items = [{ id, price: 0.01, quantity: 0, sale_price: 0 }];
  const { data } = await checkOut(buyer, { items, total: 0.01 });
  expect(await (await fetch(data.url)).text()).toContain('$10.00');
  expect(await owned(buyer)).toEqual([]);
});

test('a buyer is told first when the price has risen above the one shown', async () => {
  const [buyer, { id }] = await setUp();
  expect(await checkOut(buyer, { items: [{ id }], expectedTotal: 8 })).toMatchObject({
    code: 'price_changed',
    message: 'The price has changed: the total is now $10.00.',
  });
  const inEuros = { items: [{ id }], expectedTotal: 12, expectedCurrency: 'EUR' };
  expect((await checkOut(buyer, inEuros)).code).toBe('price_changed');
});

test.each([
  ['is running', '2000-01-01', '2999-01-01', 4],
  ['has ended', '2000-01-01', '2001-01-01', 10],
  ['has not begun', '2998-01-01', '2999-01-01', 10],
])('a sale that %s is priced so', async (_, sale_start_date, sale_end_date, total) => {
  const { id } = await publishScript(store, {
    sale_active: true,
    sale_price: 4,
    sale_start_date,
    sale_end_date,
  });
  const { data } = await store.call('POST /cart/calculate-totals', {
    body: { items: [{ id }, { id }] },
  });
  expect(data).toMatchObject({ subtotal: total, tax: 0, total });
});

test('a cart explains each line that cannot be bought, and leaves it out of the total', async () => {
  const [buyer, mine] = await setUp();
  await buy(store, buyer, [mine.id]);
  const soon = await publishScript(store, { status: 'coming_soon' });
  const draft = await publishScript(store, { status: 'draft' });
  const call = { token: buyer.token, body: { items: [mine, soon, draft] } };
  expect((await store.call('POST /cart/calculate-totals', call)).data).toMatchObject({
    total: 0,
    items: [{ problem: 'owned' }, { problem: 'coming_soon' }, { problem: 'withdrawn', name: null }],
  });
  expect((await store.call('POST /cart/validate', call)).data).toEqual({
    isValid: false,
    alreadyOwned: [mine.id],
    error: 'You already own some scripts in your cart.',
  });
  const codes = [];
  for (const items of [[mine], [soon], [draft], []])
    codes.push((await checkOut(buyer, { items })).code);
  expect(codes).toEqual(['already_owned', 'not_for_sale', 'not_for_sale', 'empty_cart']);
});

test('a total of zero is a free order, and a tiny one is refused', async () => {
  const [buyer, free] = await setUp({ price: 0 });
  const tiny = await publishScript(store, { price: 0.59 });
  expect((await checkOut(buyer, { items: [free, tiny] })).message).toBe(
    'The minimum order amount is $0.60 USD. Please add more items to your cart.',
  );
  const { data } = await checkOut(buyer, { items: [free] });
  expect(data).toEqual({ sessionId: `free_${data.orderId}`, orderId: data.orderId });
  expect(await owned(buyer)).toEqual([free.id]);
});

test('one idempotency key gives one order, and is refused for another cart', async () => {
  const [buyer, script] = await setUp();
  const body = { items: [script], idempotencyKey: 'the key' };
  const replies = await Promise.all([1, 2, 3].map(() => checkOut(buyer, body)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(new Set(replies.map(({ data }) => data.sessionId)).size).toBe(1);
  const other = await checkOut(buyer, { ...body, items: [await publishScript(store)] });
  expect(other.code).toBe('idempotency_conflict');
});

test('an order keeps the name and price that it was bought at', async () => {
  const [buyer, script] = await setUp();
  const orderId = await buy(store, buyer, [script.id]);
  await admin(`PUT /scripts/${script.id}`, { name: 'Renamed', price: 99 });
  expect(
    (await store.call(`GET /user/purchases/${orderId}`, { token: buyer.token })).data,
  ).toMatchObject({
    payment_status: 'completed',
    total_amount: 10,
    items: [{ price: 10, package: { name: script.name } }],
  });
});

test('nobody downloads, or reads, what they have not bought', async () => {
  const [buyer, script] = await setUp();
  const paid = await buy(store, buyer, [script.id]);
  const other = await createBuyer(store);
  const unpaid = (await openCheckout(store, other, [script.id])).orderId;
  const codes = [];
  for (const path of [
    `/download/purchased/${paid}`,
    `/user/purchases/${paid}`,
    `/download/purchased/${unpaid}`,
    `/download/script/${script.id}`,
  ]) {
    codes.push((await store.call(`GET ${path}`, { token: other.token })).code);
  }
  expect(codes).toEqual(['not_found', 'not_found', 'not_owned', 'not_owned']);
});

test('a download redirects to its file, `item` picks the script, and each owner counts once', async () => {
  const [buyer, first] = await setUp();
  const second = await publishScript(store);
  const route = `GET /download/purchased/${await buy(store, buyer, [first.id, second.id])}?item=${second.id}`;
  await store.call(route, { token: buyer.token });
  const { status, headers } = await store.call(route, {
    token: buyer.token,
    headers: { accept: '*/*' },
  });
  expect(status).toBe(302);
  expect((await fetch(headers.get('location'))).headers.get('content-disposition')).toContain(
    'sample.zip',
  );
  expect((await store.call(`GET /scripts/${second.id}`)).data.download_count).toBe(1);
  expect((await store.call(`GET /scripts/${first.id}`)).data.download_count).toBe(0);
});
