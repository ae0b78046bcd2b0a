import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { buy, createBuyer, publishScript } from '#tests/support/store-data.ts';

test.each([
  ['17 months', 2],
  ['19 months', 0],
])('after %s, an order and its download hold %i IP addresses', async (age, count) => {
  const [buyer, { id }] = await Promise.all([createBuyer(store), publishScript(store)]);
  await buy(store, buyer, [id]);
  await store.call(`GET /download/script/${id}`, { token: buyer.token });
  const ofBuyer = {
    orders: 'user_id = $1',
    downloads: 'licence_id in (select id from licences where user_id = $1)',
  };
  for (const [table, where] of Object.entries(ofBuyer)) {
    await store.query(`update ${table} set created_at = now() - interval '${age}' where ${where}`, [
      buyer.id,
    ]);
  }

  await store.runJobs();
  const rows = await store.query(
    `select ip_address from orders where ${ofBuyer.orders} union all select ip_address from downloads where ${ofBuyer.downloads}`,
    [buyer.id],
  );
  expect(rows).toHaveLength(2);
  expect(rows.filter((row) => row.ip_address !== null)).toHaveLength(count);
});

test('Supabase Auth keeps no old session that the store has ended', async () => {
  const [ended, live] = await Promise.all([createBuyer(store), createBuyer(store)]);
  const ofBoth = [ended.id, live.id];
  await store.query('delete from public.sessions where user_id = $1', [ended.id]);
  await store.query(
    "update auth.sessions set created_at = now() - interval '2 days' where user_id in ($1, $2)",
    ofBoth,
  );
  await store.runJobs();
  expect(
    await store.query('select user_id from auth.sessions where user_id in ($1, $2)', ofBoth),
  ).toEqual([{ user_id: live.id }]);
});
