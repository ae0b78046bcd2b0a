import { afterAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { salesTotals, totalsFromScratch } from '#tests/support/sales-totals.ts';
import {
  adminApi,
  buy,
  createBuyer,
  openCheckout,
  publishScript,
} from '#tests/support/store-data.ts';

// A store of its own, since the totals cover every order there is.
const store = await startBackend();
afterAll(() => store.stop());
const admin = await adminApi(store);

async function expectCounted<Result>(change: () => Promise<Result>) {
  const before = await salesTotals(store.query);
  const result = await change();
  await store.idle();
  const after = await salesTotals(store.query);
  expect(after).not.toEqual(before);
  expect(after).toEqual(await totalsFromScratch(store.query));
  return result;
}

async function newSale(price = 10) {
  const buyer = await createBuyer(store);
  const { id } = await publishScript(store, { price });
  return { buyer, orderId: await expectCounted(() => buy(store, buyer, [id])) };
}

test('the totals follow a free order, a paid one and its refund', async () => {
  await newSale(0);
  const { orderId } = await newSale();
  await expectCounted(() => admin(`POST /admin/purchases/${orderId}/refunds`, {}));
});

test('they follow a status set by hand on an order that was never paid', async () => {
  const { id } = await publishScript(store);
  const { orderId } = await openCheckout(store, await createBuyer(store), [id]);
  const setStatus = (status: string) => admin(`PUT /admin/purchases/${orderId}/status`, { status });
  await expectCounted(() => setStatus('completed'));
  await expectCounted(() => setStatus('canceled'));
});

test('a sale or an invoice that is moved to another day leaves the day it was on', async () => {
  const { orderId } = await newSale();
  for (const change of [
    "update orders set paid_at = paid_at - interval '100 days' where id = $1",
    "update invoices set issued_at = issued_at - interval '200 days' where order_id = $1",
    "update orders set billing_country = 'NZ' where id = $1",
  ]) {
    await expectCounted(() => store.query(change, [orderId]));
  }
});

test('the scheduled run leaves no trace of an erased buyer in them', async () => {
  const { buyer } = await newSale();
  await admin(`DELETE /admin/users/${buyer.id}`);
  await store.runJobs();
  const traces = `select user_id from customer_totals where user_id = $1
    union all select former_user_id from uncounted_orders where former_user_id = $1`;
  expect(await store.query(traces, [buyer.id])).toEqual([]);
  expect(await salesTotals(store.query)).toEqual(await totalsFromScratch(store.query));
});
