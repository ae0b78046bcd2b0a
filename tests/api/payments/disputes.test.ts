import { describe, expect, test } from 'vitest';
import { connectToStripe } from '#server/adapters/stripe/provider.ts';
import { readConfig } from '#server/platform/config.ts';
import { fromIp } from '#tests/support/backend.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  admin,
  adminToken,
  cheap,
  loseWebhooks,
  orderOf,
  pdfText,
  providers,
  reconcile,
  SELLER,
  shopper,
} from './payment-steps.ts';

describe.each(providers)('with %s', (provider) => {
  test('a dispute suspends the licence and tells the seller its deadline; lost and later won, all is restored', async () => {
    const buyer = await shopper(provider);
    const { ref, orderId } = await buyer.pay();
    await store.sandbox.openDispute(ref);
    expect(await buyer.owned()).toEqual([]);
    expect((await buyer.call(`GET /download/script/${cheap.id}`)).code).toBe('not_owned');
    expect((await buyer.checkOut()).code).toBe('already_owned');
    const [mail] = await store.mailTo(SELLER, new RegExp(`Dispute opened.*${orderId.slice(0, 8)}`));
    expect(mail.text).toMatch(/Answer by: \d{4}-/);

    await store.sandbox.closeDispute(ref, 'lost');
    expect(await orderOf(orderId)).toMatchObject({
      status: 'refunded',
      charged_back: 10,
      items: [{ licenses: [{ status: 'revoked' }] }],
    });
    await store.sandbox.closeDispute(ref, 'won');
    expect(await orderOf(orderId)).toMatchObject({ status: 'completed', charged_back: 0 });
    expect(await buyer.owned()).toEqual([cheap.id]);
  });

  test('an inquiry settled by a partial refund restores access, and the books show the refund', async () => {
    const buyer = await shopper(provider);
    const { ref, orderId } = await buyer.pay();
    await store.sandbox.openDispute(ref, { inquiry: true });
    await store.sandbox.refund(ref, 400);
    await store.sandbox.closeDispute(ref, 'won');
    expect(await orderOf(orderId)).toMatchObject({
      status: 'completed',
      refunded_amount: 4,
      charged_back: 0,
    });
    expect(await buyer.owned()).toEqual([cheap.id]);
  });

  test('reconciliation finds a dispute whose webhook was lost', async () => {
    const buyer = await shopper(provider);
    await loseWebhooks();
    const { ref, orderId } = await buyer.pay();
    await store.sandbox.openDispute(ref);
    await reconcile(orderId);
    expect((await admin('GET /admin/attention')).disputes).toContainEqual(
      expect.objectContaining({ order_id: orderId, amount: 10 }),
    );
  });
});

test('a PayPal dispute that the buyer wins in part leaves them the script', async () => {
  const buyer = await shopper('paypal');
  const { ref, orderId } = await buyer.pay();
  await store.sandbox.openDispute(ref);
  await store.sandbox.closeDispute(ref, 'lost', 300);
  expect(await orderOf(orderId)).toMatchObject({
    charged_back: 3,
    disputes: [{ status: 'settled' }],
  });
  expect(await buyer.owned()).toEqual([cheap.id]);
});

test('a PayPal inquiry ended by a full refund is not counted twice', async () => {
  const { ref, orderId } = await (await shopper('paypal')).pay();
  await store.sandbox.openDispute(ref, { inquiry: true });
  await store.sandbox.refund(ref);
  expect(await orderOf(orderId)).toMatchObject({
    status: 'refunded',
    refunded_amount: 10,
    charged_back: 0,
  });
});

test('the evidence pack has terms, consent, receipt and downloads, and is staged but not submitted', async () => {
  const buyer = await shopper('stripe', [cheap], { consent: true });
  const { ref, orderId } = await buyer.pay();
  await buyer.call(`GET /download/script/${cheap.id}`, undefined, fromIp('198.51.100.7'));
  await store.sandbox.openDispute(ref);
  const [dispute] = (await orderOf(orderId)).disputes;

  const text = await pdfText(`/admin/disputes/${dispute.id}/evidence`, adminToken);
  for (const part of [
    'Terms of Service',
    'I want my download',
    `${cheap.name}: $10.00`,
    'from 198.51.100.7',
  ]) {
    expect(text).toContain(part);
  }
  expect(await admin(`POST /admin/disputes/${dispute.id}/evidence`)).toEqual({ staged: true });
  const { stripe } = readConfig(store.env);
  expect(
    stripe && (await connectToStripe(stripe).disputes.retrieve(dispute.provider_ref)),
  ).toMatchObject({
    status: 'needs_response',
    evidence: {
      access_activity_log: expect.stringContaining('198.51.100.7'),
      receipt: expect.stringMatching(/^file_/),
    },
    evidence_details: { submission_count: 0 },
  });
});

test('a buyer cannot erase the evidence of a dispute, before it or during it', async () => {
  const [early, late] = [await shopper('stripe'), await shopper('stripe')];
  const erase = (buyer) => buyer.call('DELETE /user/account', { password: buyer.password });
  await store.sandbox.openDispute((await late.pay()).ref);
  expect((await erase(late)).message).toContain('disputed');

  const { ref, orderId } = await early.pay();
  await early.call(`GET /download/script/${cheap.id}`);
  await erase(early);
  await store.sandbox.openDispute(ref);
  const [dispute] = (await orderOf(orderId)).disputes;
  expect(await pdfText(`/admin/disputes/${dispute.id}/evidence`, adminToken)).toContain(
    `UTC: ${cheap.name}`,
  );
});

test('a PayPal reversal revokes the licence even if its dispute cannot be seen, and counts once when it can', async () => {
  await loseWebhooks();
  const buyer = await shopper('paypal');
  const { ref, orderId } = await buyer.pay();
  await store.sandbox.openDispute(ref);
  await store.sandbox.closeDispute(ref, 'lost');
  await store.sandbox.injectFault({ kind: 'odd-body', path: '/v1/customer', body: '{"items":[]}' });
  for (const reason of ['REVERSED', 'MERCHANDISE_OR_SERVICE_NOT_RECEIVED']) {
    const order = await admin(`POST /admin/purchases/${orderId}/reconcile`);
    expect(order).toMatchObject({ status: 'refunded', charged_back: 10, disputes: [{ reason }] });
  }
  expect(await buyer.owned()).toEqual([]);
});
