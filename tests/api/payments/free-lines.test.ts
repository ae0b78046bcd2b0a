import { expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { publishScript } from '#tests/support/store-data.ts';
import { admin, cheap, orderOf, shopper } from './payment-steps.ts';

const free = await publishScript(store, { price: 0 });

async function buyBoth() {
  const buyer = await shopper('stripe', [cheap, free]);
  const { ref, orderId } = await buyer.pay();
  const [paid] = (await orderOf(orderId)).items;
  const refund = (body: object) => admin(`POST /admin/purchases/${orderId}/refunds`, body);
  const setStatus = (status: string) =>
    store.query("select set_order_status($1, $2, 'admin')", [orderId, status]);
  return { ...buyer, ref, refund, refundPaidLine: () => refund({ itemIds: [paid.id] }), setStatus };
}

test('refunding the only paid script leaves the free one, until the seller ends it by hand', async () => {
  const buyer = await buyBoth();
  await store.sandbox.planNextRefund(buyer.ref, 'pending');
  await buyer.refundPaidLine();
  expect(await buyer.owned()).toEqual([free.id]);
  const { refunds } = await store.sandbox.payment(buyer.ref);
  await store.sandbox.endRefund(refunds[0].id, 'succeeded');
  expect(await buyer.owned()).toEqual([free.id]);

  await buyer.setStatus('completed');
  await buyer.setStatus('refunded');
  expect(await buyer.owned()).toEqual([]);
});

test('a refund of the whole order ends the free script too', async () => {
  const buyer = await buyBoth();
  await buyer.refund({});
  expect(await buyer.owned()).toEqual([]);
});

test('a lost dispute ends the free script too', async () => {
  const buyer = await buyBoth();
  await store.sandbox.openDispute(buyer.ref);
  await store.sandbox.closeDispute(buyer.ref, 'lost');
  expect(await buyer.owned()).toEqual([]);
});
