import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_BUNDLES } from '#domain/bundles/bundle-input.ts';
import { createBundle } from '#tests/support/bundles.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
  unique,
} from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);
const publish = (price: number) => publishScript(store, { price });
const [small, medium, large] = [await publish(10), await publish(20), await publish(30)];
const trio = [small, medium, large];

async function offer(scripts: { id: string }[], price: number) {
  const bundle = await createBundle(store, scripts, price);
  onTestFinished(async () => {
    await store.call(`DELETE /admin/bundles/${bundle.id}`, { token });
  });
  return bundle;
}

const edit = (bundle, changes: object = {}) =>
  store.call(`PUT /admin/bundles/${bundle.id}`, {
    token,
    body: { ...bundle, script_ids: bundle.scripts.map(({ id }) => id), ...changes },
  });
const totalOf = async (items: object[], buyer?: { token: string }) =>
  (await store.call('POST /cart/calculate-totals', { token: buyer?.token, body: { items } })).data
    .total;
const adminView = async ({ id }) => (await admin('GET /admin/bundles')).find((b) => b.id === id);
const isShown = async ({ id }) => (await store.call('GET /bundles')).data.some((b) => b.id === id);

test("a bundle's price applies once the cart covers it, and other scripts keep theirs", async () => {
  await offer([small, large], 30);
  expect(await totalOf([small, medium])).toBe(30);
  expect(await totalOf([large, small])).toBe(30);
  expect(await totalOf(trio)).toBe(50);
});

test('an owner pays for the rest, and a refund of one script returns its share', async () => {
  const buyer = await createBuyer(store);
  await buy(store, buyer, [large.id]);
  const bundle = await offer(trio, 45);
  const orderId = await buy(store, buyer, [small.id, medium.id]);
  await admin(`DELETE /admin/bundles/${bundle.id}`);

  const { data } = await store.call(`GET /user/purchases/${orderId}`, { token: buyer.token });
  expect(data).toMatchObject({
    total_amount: 22.5,
    items: [
      { list_price: 10, price: 7.5 },
      { list_price: 20, price: 15 },
    ],
  });
  const itemIds = [data.items[1].id];
  const refunded = await admin(`POST /admin/purchases/${orderId}/refunds`, { itemIds });
  expect(refunded).toMatchObject({ status: 'completed', refunded_amount: 15 });
  const owned = await store.call('GET /user/scripts', { token: buyer.token });
  expect(owned.data.toSorted()).toEqual([small.id, large.id].sort());
});

test('a refunded script no longer counts as owned', async () => {
  await offer([small, large], 30);
  const buyer = await createBuyer(store);
  const orderId = await buy(store, buyer, [large.id]);
  expect(await totalOf([small], buyer)).toBe(7.5);
  await admin(`POST /admin/purchases/${orderId}/refunds`, {});
  expect(await totalOf([small], buyer)).toBe(10);
});

test('a buyer who was shown the price of a bundle that has since gone is told first', async () => {
  await edit(await offer(trio, 45), { is_active: false });
  const reply = await store.call('POST /stripe-checkout/create-session', {
    token: (await createBuyer(store)).token,
    body: { items: trio, expectedTotal: 45 },
  });
  expect(reply.code).toBe('price_changed');
});

test('a bundle is not offered while one of its scripts is off sale, even to its owner', async () => {
  const fickle = await publish(10);
  const buyer = await createBuyer(store);
  await buy(store, buyer, [fickle.id]);
  const bundle = await offer([small, fickle], 10);
  await admin(`PUT /scripts/${fickle.id}`, { status: 'draft' });
  expect((await adminView(bundle)).state).toBe('script_off_sale');
  expect(await isShown(bundle)).toBe(false);
  expect(await totalOf([small], buyer)).toBe(10);

  await admin(`PUT /scripts/${fickle.id}`, { status: 'active' });
  expect(await isShown(bundle)).toBe(true);
  expect(await totalOf([small], buyer)).toBe(5);
});

test.each(['unsold', 'sold'])(
  'deleting a script, %s, holds its bundle until it is saved',
  async (kind) => {
    const doomed = await publish(10);
    if (kind === 'sold') await buy(store, await createBuyer(store), [doomed.id]);
    const bundle = await offer([small, medium, doomed], 25);
    await admin(`DELETE /scripts/${doomed.id}`);

    const held = await adminView(bundle);
    expect(held).toMatchObject({
      state: 'script_deleted',
      scripts: [{ id: small.id }, { id: medium.id }],
    });
    expect(await totalOf([small, medium])).toBe(30);
    expect((await edit(bundle)).message).toBe('One of the chosen scripts no longer exists.');
    expect((await edit(held)).data.state).toBe('offered');
    expect(await totalOf([small, medium])).toBe(25);
  },
);

test('a change of currency holds a bundle until its price is confirmed', async () => {
  const bundle = await offer(trio, 45);
  await store.query("update settings set currency = 'EUR'");
  onTestFinished(async () => {
    await store.query('update settings set currency = $1', [bundle.currency]);
  });
  expect(await adminView(bundle)).toMatchObject({ state: 'currency_changed', currency: 'USD' });
  expect(await totalOf(trio)).toBe(60);
  expect((await edit(bundle, { expected_currency: 'USD' })).code).toBe('stale_edit');
  expect((await edit(bundle, { price: '39,50 €', expected_currency: 'EUR' })).data).toMatchObject({
    state: 'offered',
    currency: 'EUR',
  });
  expect(await totalOf(trio)).toBe(39.5);
});

test("the catalogue's changes carry bundles after an edit, and nothing otherwise", async () => {
  const changes = async (since: number) =>
    (await store.call(`GET /catalogue/changes?since=${since}`)).data;
  const before = await changes(0);
  const bundle = await offer([large, small], 30);
  const created = await changes(before.revision);
  expect(created.bundles.find(({ id }) => id === bundle.id)).toMatchObject({
    price: 30,
    scripts: [
      { id: large.id, price: 30 },
      { id: small.id, price: 10 },
    ],
  });
  expect((await changes(created.revision)).bundles).toBeNull();

  await admin(`DELETE /admin/bundles/${bundle.id}`);
  expect((await changes(created.revision)).bundles.map(({ id }) => id)).not.toContain(bundle.id);
});

test.each([
  [{ name: ' ' }, 'Bundle name is required'],
  [{ price: '' }, 'Please enter a valid price'],
  [{ price: -1 }, 'Please enter a valid price'],
  [{ price: '1,299' }, 'Please enter a valid price'],
  [{ script_ids: [small.id] }, 'Choose at least two scripts'],
  [{ script_ids: [small.id, small.id] }, 'Choose each script only once'],
  [{ script_ids: [small.id, 'no-such-script'] }, 'One of the chosen scripts no longer exists.'],
  [{ script_ids: Array.from({ length: 31 }, (_, n) => `s${n}`) }, 'Choose at most 30 scripts'],
])('a bad edit is refused and changes nothing: %j', async (changes, message) => {
  const bundle = await offer(trio, 45);
  expect(await edit(bundle, changes)).toMatchObject({ status: 400, message });
  expect(await adminView(bundle)).toEqual(bundle);
});

test('a taken name, a stale edit and a missing bundle each say so', async () => {
  const [first, second] = [await offer(trio, 45), await offer(trio, 50)];
  expect((await edit(second, { name: first.name.toUpperCase() })).code).toBe('name_taken');
  const base_updated_at = first.updated_at;
  expect((await edit(first, { base_updated_at, price: 40 })).data.price).toBe(40);
  expect((await edit(first, { base_updated_at, price: 1 })).code).toBe('stale_edit');
  expect((await edit({ ...first, id: randomUUID() })).code).toBe('not_found');
});

test('a store holds no more bundles than the limit', async () => {
  const room = MAX_BUNDLES - (await admin('GET /admin/bundles')).length;
  const name = unique('filler');
  await store.query(
    `insert into bundles (name, description, price, is_active, currency, script_count)
     select $1::text || n, '', 0, false, 'USD', 2 from generate_series(1, $2::int) n`,
    [name, room - 1],
  );
  onTestFinished(async () => {
    await store.query('delete from bundles where starts_with(name, $1)', [name]);
  });
  await offer(trio, 45);
  await expect(offer(trio, 45)).rejects.toThrow('at most 50 bundles');
});
