import postgres from 'postgres';
import { afterAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { adminApi, buy, createBuyer, publishScript } from '#tests/support/store-data.ts';

const store = await startBackend();
const sql = postgres(store.databaseUrl, { max: 1 });
afterAll(async () => {
  await sql.end();
  await store.stop();
});

test('a purchase, a refund and an erasure go through during a recount, and are counted after it', async () => {
  const admin = await adminApi(store);
  const [regular, leaver] = [await createBuyer(store), await createBuyer(store)];
  const first = await publishScript(store, { price: 10 });
  const second = await publishScript(store, { price: 25 });
  const regretted = await buy(store, regular, [first.id]);
  await buy(store, leaver, [first.id]);

  await sql.begin(async (unfinished) => {
    await unfinished`select recount_sales()`;
    await buy(store, regular, [second.id]);
    await admin(`POST /admin/purchases/${regretted}/refunds`, {});
    await admin(`DELETE /admin/users/${leaver.id}`);
  });

  expect(await admin('GET /admin/stats')).toMatchObject({
    totalRevenue: 35,
    totalPurchases: 2,
    refunds: { refunded: 10 },
    customers: { new: 2, returning: 0 },
  });
});
