import { afterEach, expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { adminAccount, adminApi, publishScript } from '#tests/support/store-data.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);
const plain = await publishScript(store, { price: 20 });
const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();
const totalOf = async (script: object) =>
  (await store.call('POST /cart/calculate-totals', { body: { items: [script] } })).data.total;

afterEach(() => admin('DELETE /admin/sale'));

test('one call puts every script on sale, later ones too, and one call ends it', async () => {
  await admin('PUT /admin/sale', { percent: 25 });
  const later = await publishScript(store, { price: 8 });
  expect([await totalOf(plain), await totalOf(later)]).toEqual([15, 6]);
  expect(await admin('GET /admin/sale')).toEqual({ percent: 25, starts_at: null, ends_at: null });

  await admin('DELETE /admin/sale');
  expect([await totalOf(plain), await totalOf(later)]).toEqual([20, 8]);
  expect(await admin('GET /admin/sale')).toBeNull();
});

test("the lower price wins, and a script's own sale outlives the store's and an edit", async () => {
  const own = { sale_active: true, sale_price: 12, sale_end_date: inHours(5) };
  const script = await publishScript(store, { price: 20, ...own });
  await admin('PUT /admin/sale', { percent: 10 });
  expect(await totalOf(script)).toBe(12);
  await admin('PUT /admin/sale', { percent: 50, ends_at: inHours(1) });
  expect(await totalOf(script)).toBe(10);

  expect(await admin(`PUT /scripts/${script.id}`, { is_featured: false })).toMatchObject(own);
  expect(await admin(`GET /admin/scripts/${plain.id}`)).toMatchObject({
    sale_active: false,
    sale_price: null,
  });
  await admin('DELETE /admin/sale');
  expect(await totalOf(script)).toBe(12);
});

test('a planned sale applies only between its dates', async () => {
  await admin('PUT /admin/sale', { percent: 50, starts_at: inHours(1), ends_at: inHours(3) });
  const twoHoursPass = () =>
    store.query(
      "update store_sale set starts_at = starts_at - interval '2h', ends_at = ends_at - interval '2h'",
    );
  expect(await totalOf(plain)).toBe(20);
  await twoHoursPass();
  expect(await totalOf(plain)).toBe(10);
  await twoHoursPass();
  expect(await totalOf(plain)).toBe(20);
  expect(await admin('GET /admin/sale')).toBeNull();
});

test('pages that were built earlier hear of a sale, and of its end', async () => {
  async function heardAfter(route: string, body?: object) {
    const { revision } = await admin('GET /admin/site');
    await admin(route, body);
    const { data } = await store.call(`GET /catalogue/changes?since=${revision}`);
    return data.scripts.find(({ id }) => id === plain.id)?.store_sale;
  }
  expect(
    await heardAfter('PUT /admin/sale', { percent: 30, ends_at: '2099-01-01T01:00:00+01:00' }),
  ).toEqual({
    percent: 30,
    starts_at: null,
    ends_at: '2099-01-01T00:00:00.000Z',
  });
  expect(await heardAfter('DELETE /admin/sale')).toBeNull();
  expect(await heardAfter('DELETE /admin/sale')).toBeUndefined();
});

test.each([
  [{ percent: 0 }, 'percent', 'from 1 to 99'],
  [{ percent: 100 }, 'percent', 'from 1 to 99'],
  [{ percent: 12.5 }, 'percent', 'a whole number'],
  [{ starts_at: '01/02/2099' }, 'starts_at', 'Give a date and time'],
  [{ ends_at: '2020-01-01T00:00:00Z' }, 'ends_at', 'has already passed'],
  [
    { starts_at: '2099-02-01T00:00:00Z', ends_at: '2099-01-01T00:00:00Z' },
    'ends_at',
    'after it starts',
  ],
])('%j is refused, and the running sale stays', async (changes, field, message) => {
  await admin('PUT /admin/sale', { percent: 25 });
  const reply = await store.call('PUT /admin/sale', { token, body: { percent: 50, ...changes } });
  expect(reply.fields[field]).toContain(message);
  expect(await totalOf(plain)).toBe(15);
});
