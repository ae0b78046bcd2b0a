import { describe, expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import {
  admin,
  adminToken,
  alertsAbout,
  cheap,
  dear,
  loseWebhooks,
  orderOf,
  providers,
  reconcile,
  SELLER,
  shopper,
} from './payment-steps.ts';

const refund = (orderId: string, body = {}) =>
  store.call(`POST /admin/purchases/${orderId}/refunds`, { token: adminToken, body });
const kindsOf = (order) => order.invoices.map(({ kind }) => kind);
const both = [cheap.id, dear.id].sort();

describe.each(providers)('with %s', (provider) => {
  test('refunding one of two scripts leaves the other, and the second refund ends the order', async () => {
    const buyer = await shopper(provider, [cheap, dear]);
    const { ref, orderId } = await buyer.pay();
    const { items } = await orderOf(orderId);
    expect((await refund(orderId, { itemIds: [items[0].id] })).data).toMatchObject({
      status: 'completed',
      refunded_amount: 10,
    });
    expect((await buyer.call(`GET /download/script/${cheap.id}`)).code).toBe('not_owned');
    expect((await buyer.call(`GET /download/purchased/${orderId}`)).status).toBe(200);

    const { data } = await refund(orderId);
    expect(data).toMatchObject({ status: 'refunded', refunded_amount: 35, refundable_amount: 0 });
    expect(kindsOf(data)).toEqual(['invoice', 'credit_note', 'credit_note']);
    expect(await buyer.owned()).toEqual([]);
    expect((await store.sandbox.payment(ref)).kept).toBe(0);
    expect(await store.mailTo(buyer.email, /Your refund/)).toHaveLength(2);
    expect((await buyer.pay()).confirmation.data.status).toBe('completed');
  });

  test('a double click refunds once', async () => {
    const { ref, orderId } = await (await shopper(provider, [cheap, dear])).pay();
    const itemIds = [(await orderOf(orderId)).items[0].id];
    const replies = await Promise.all([1, 2, 3].map(() => refund(orderId, { itemIds })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await store.sandbox.payment(ref)).refunded).toBe(1000);
  });

  test.each(['server-error', 'drop-connection'] as const)(
    'a refund that meets a %s is finished by reconciliation, once',
    async (kind) => {
      await loseWebhooks();
      const { ref, orderId } = await (await shopper(provider, [cheap, dear])).pay();
      await store.sandbox.injectFault({
        kind,
        method: 'POST',
        path: provider === 'stripe' ? '/v1/refunds' : '/v2/payments',
        times: 5,
      });
      const reply = await refund(orderId, { itemIds: [(await orderOf(orderId)).items[0].id] });
      await store.sandbox.clearFaults();
      expect(reply.message).toContain('will keep trying');
      await reconcile(orderId);
      expect((await orderOf(orderId)).refunds).toMatchObject([
        { status: 'succeeded', origin: 'seller' },
      ]);
      expect((await store.sandbox.payment(ref)).refunded).toBe(1000);
    },
  );

  test.each([
    ['everything', 3500, [], []],
    ["one script's price", 2500, [cheap.id], []],
    ['another amount', 300, both, ['unassigned_refund']],
  ])(
    "licences follow a refund of %s made in the provider's dashboard",
    async (_, amount, owned, alerts) => {
      const buyer = await shopper(provider, [cheap, dear]);
      const { ref, orderId } = await buyer.pay();
      await store.sandbox.refund(ref, amount);
      expect((await orderOf(orderId)).refunded_amount).toBe(amount / 100);
      expect(await buyer.owned()).toEqual(owned);
      expect(await alertsAbout(orderId)).toEqual(alerts);
    },
  );

  test("after a refund in the provider's dashboard, refunding the order returns only what is left", async () => {
    const { ref, orderId } = await (await shopper(provider, [cheap, dear])).pay();
    await store.sandbox.refund(ref, 300);
    expect(await refund(orderId)).toMatchObject({
      success: true,
      data: { status: 'refunded', refunded_amount: 35 },
    });
    const { refunds } = await store.sandbox.payment(ref);
    expect(refunds.map(({ amount }) => amount)).toEqual([300, 3200]);
  });

  test('a refund that is stuck, and then made in the dashboard, is not made again', async () => {
    await loseWebhooks();
    const { ref, orderId } = await (await shopper(provider, [cheap, dear])).pay();
    const path = provider === 'stripe' ? '/v1/refunds' : '/v2/payments';
    await store.sandbox.injectFault({ kind: 'odd-body', method: 'POST', path });
    await refund(orderId, { itemIds: [(await orderOf(orderId)).items[0].id] });
    await store.sandbox.refund(ref, 1000);
    await reconcile(orderId);
    expect((await store.sandbox.payment(ref)).refunded).toBe(1000);
  });

  test('a pending refund ends the licence, and its failure gives it back', async () => {
    const buyer = await shopper(provider);
    const { ref, orderId } = await buyer.pay();
    await store.sandbox.planNextRefund(ref, 'pending');
    await refund(orderId);
    expect(await buyer.owned()).toEqual([]);
    await store.sandbox.endRefund((await store.sandbox.payment(ref)).refunds[0].id, 'failed');
    expect(await buyer.owned()).toEqual([cheap.id]);
    expect(await alertsAbout(orderId)).toEqual(['refund_failed']);
  });

  test("a refund that the provider refuses gives the provider's reason, and changes nothing", async () => {
    const { ref, orderId } = await (await shopper(provider)).pay();
    await store.sandbox.openDispute(ref);
    expect((await refund(orderId)).message).toMatch(/^The provider refused the refund\. .*charge/i);
    expect(await orderOf(orderId)).toMatchObject({ refunded_amount: 0, refundable_amount: 10 });
  });
});

test('a card refund that fails after succeeding restores the order, and is invoiced anew', async () => {
  const buyer = await shopper('stripe');
  const { ref, orderId } = await buyer.pay();
  const { refunds } = await store.sandbox.refund(ref);
  await store.sandbox.endRefund(refunds[0].id, 'failed');
  const order = await orderOf(orderId);
  expect(order).toMatchObject({ status: 'completed', refunded_amount: 0 });
  expect(kindsOf(order)).toEqual(['invoice', 'credit_note', 'invoice']);
  expect(await buyer.owned()).toEqual([cheap.id]);
});

test.each([
  ['23 hours', 'changed_mind', 201],
  ['25 hours', 'changed_mind', 409],
  ['13 days', 'not_working', 201],
  ['15 days', 'not_working', 409],
])('after %s, a request because of %s gets %i', async (age, reason, status) => {
  const buyer = await shopper('stripe');
  const { orderId } = await buyer.pay();
  await store.query('update orders set paid_at = now() - $2::text::interval where id = $1', [
    orderId,
    age,
  ]);
  const reply = await buyer.call(`POST /user/purchases/${orderId}/refund-request`, {
    reason,
    message: 'It crashes.',
  });
  expect(reply.status).toBe(status);
});

test('the seller is told of a request, and declines it or really refunds it', async () => {
  const buyer = await shopper('paypal', [cheap, dear]);
  const { ref, orderId } = await buyer.pay();
  const itemIds = [(await orderOf(orderId)).items[1].id];
  const ask = () =>
    buyer.call(`POST /user/purchases/${orderId}/refund-request`, {
      reason: 'changed_mind',
      itemIds,
    });
  const [first] = (await ask()).data.refund_requests;
  expect((await ask()).message).toContain('still waiting');
  expect(
    await store.mailTo(SELLER, new RegExp(`Refund requested.*${orderId.slice(0, 8)}`)),
  ).toHaveLength(1);

  await admin(`POST /admin/refund-requests/${first.id}/decline`, {
    response: 'Try the new version first.',
  });
  expect((await store.mailTo(buyer.email, /declined/))[0].text).toContain(
    'Try the new version first.',
  );

  const second = (await ask()).data.refund_requests[1];
  const order = await admin(`POST /admin/refund-requests/${second.id}/approve`, {});
  expect(order.refund_requests.map(({ status }) => status)).toEqual(['declined', 'approved']);
  expect((await store.sandbox.payment(ref)).refunded).toBe(2500);
  expect(await buyer.owned()).toEqual([cheap.id]);
});

test('a status set by hand is logged, moves the licences and no money, and outlasts reconciliation', async () => {
  const buyer = await shopper('stripe');
  const { ref, orderId } = await buyer.pay();
  const setStatus = (status: string) => admin(`PUT /admin/purchases/${orderId}/status`, { status });
  expect((await setStatus('canceled')).timeline.at(-1)).toMatchObject({
    title: 'Status Updated',
    detail: expect.stringContaining('From completed to canceled, by'),
  });
  await reconcile(orderId);
  expect(await buyer.owned()).toEqual([]);
  expect((await store.sandbox.payment(ref)).kept).toBe(1000);
  await setStatus('uncompleted');
  expect((await buyer.call(`POST /user/purchases/${orderId}/pay`)).code).toBe('order_closed');
  await setStatus('completed');
  expect(await buyer.owned()).toEqual([cheap.id]);
});
