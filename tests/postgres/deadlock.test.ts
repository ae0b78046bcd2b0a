import postgres from 'postgres';
import { afterAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { adminApi, createBuyer, openCheckout, publishScript } from '#tests/support/store-data.ts';

const store = await startBackend();
const sql = postgres(store.databaseUrl, { max: 3 });
afterAll(async () => {
  await sql.end();
  await store.stop();
});

const blockedSessions = () => sql`
  select from pg_stat_activity
  where datname = current_database() and cardinality(pg_blocking_pids(pid)) > 0`;
const untilBlocked = (count: number) =>
  expect.poll(blockedSessions, { timeout: 30_000 }).toHaveLength(count);

test('a change of currency that loses a deadlock goes through all the same', async () => {
  const admin = await adminApi(store);
  const { id } = await publishScript(store);
  const { orderId } = await openCheckout(store, await createBuyer(store), [id]);
  const prices = await admin('GET /admin/scripts');

  // Postgres undoes whichever session closes the circle, so the gate makes the store's the last.
  let change, rival;
  await sql.begin(async (gate) => {
    await gate`select lock_script(${id})`;
    change = admin('PUT /admin/currency', { currency: 'EUR', prices });
    await untilBlocked(1);
    rival = sql.begin(async (checkout) => {
      await checkout`set local deadlock_timeout = '1h'`;
      await checkout`select lock_order(${orderId})`;
      await checkout`select require_currency('USD')`;
    });
    await untilBlocked(2);
  });

  await Promise.all([change, rival]);
  expect(await store.query('select currency from settings')).toEqual([{ currency: 'EUR' }]);
});
