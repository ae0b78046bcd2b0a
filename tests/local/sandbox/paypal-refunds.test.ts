import { expect, test } from 'vitest';
import { patiently } from './harness.ts';
import { rawCall } from './paypal-client.ts';
import { prefer, refusal, setUpPayPal, usd } from './paypal-harness.ts';

test('a capture is refunded in parts, once for each request id, until nothing is left', async () => {
  const { buy, payments, orders, statusOf, received } = await setUpPayPal();
  const { captureId, orderId } = await buy();
  const refund = (amount?: ReturnType<typeof usd>, paypalRequestId?: string) =>
    payments.refundCapturedPayment({
      captureId,
      prefer,
      paypalRequestId,
      body: amount && { amount },
    });

  const first = await refund(usd('5.00'), 'refund-1');
  expect(first).toMatchObject({ statusCode: 201, result: { status: 'COMPLETED' } });
  expect(await refund(usd('5.00'), 'refund-1')).toMatchObject({
    statusCode: 200,
    result: { id: first.result.id },
  });
  expect(await statusOf(captureId)).toBe('PARTIALLY_REFUNDED');
  await expect(refund(usd('15.00'))).rejects.toMatchObject(refusal(422, 'REFUND_AMOUNT_EXCEEDED'));
  await expect(refund({ currencyCode: 'EUR', value: '1.00' })).rejects.toMatchObject(
    refusal(422, 'REFUND_CAPTURE_CURRENCY_MISMATCH'),
  );

  expect((await refund()).result.amount).toEqual(usd('14.99'));
  await expect(refund()).rejects.toMatchObject(refusal(422, 'CAPTURE_FULLY_REFUNDED'));
  expect(
    (await orders.getOrder({ id: orderId })).result.purchaseUnits?.[0]?.payments,
  ).toMatchObject({
    captures: [{ status: 'REFUNDED' }],
    refunds: [{ amount: usd('5.00') }, { amount: usd('14.99') }],
  });
  await expect.poll(() => received('PAYMENT.CAPTURE.REFUNDED'), patiently).toHaveLength(2);
});

test("a refund made in the dashboard arrives with its capture's link and the running total", async () => {
  const { buy, control, received, sandbox } = await setUpPayPal();
  const { captureId, orderId } = await buy();
  await control.refund(orderId, 500);
  expect(await control.refund(orderId, 300)).toMatchObject({ refunded: 800, kept: 1199 });
  expect(received('PAYMENT.CAPTURE.REFUNDED')[1]).toMatchObject({
    seller_payable_breakdown: { total_refunded_amount: { value: '8.00' } },
    links: [
      { rel: 'self' },
      { rel: 'up', href: `${sandbox.url}/v2/payments/captures/${captureId}` },
    ],
  });
});

test('a pending refund can fail, which leaves the capture whole', async () => {
  const { buy, payments, control, statusOf, received } = await setUpPayPal();
  const { captureId } = await buy();
  await control.planNextRefund(captureId, 'pending');
  const { result } = await payments.refundCapturedPayment({ captureId });
  const refundId = String(result.id);
  expect(result.status).toBe('PENDING');

  await control.endRefund(refundId, 'failed');
  expect(received('PAYMENT.REFUND.FAILED')).toMatchObject([{ id: refundId }]);
  expect((await payments.getRefund({ refundId })).result.status).toBe('FAILED');
  expect(await statusOf(captureId)).toBe('COMPLETED');
  expect((await payments.refundCapturedPayment({ captureId })).result.status).toBe('COMPLETED');
});

test('a pending capture cannot be refunded or disputed', async () => {
  const { buy, payments, control } = await setUpPayPal();
  const { captureId } = await buy('delay');
  await expect(payments.refundCapturedPayment({ captureId })).rejects.toMatchObject(
    refusal(422, 'PENDING_CAPTURE'),
  );
  await expect(control.openDispute(captureId)).rejects.toThrow('Only a paid payment');
});

test('a chargeback blocks refunds, can be lost in part, and can later be won', async () => {
  const { buy, payments, control, client, received, statusOf } = await setUpPayPal();
  const { captureId } = await buy();
  const { dispute } = await control.openDispute(captureId);
  const read = () => rawCall(client, `/v1/customer/disputes/${dispute?.id}`);
  expect(received('CUSTOMER.DISPUTE.CREATED')).toEqual([await read()]);
  expect(await read()).toMatchObject({
    disputed_transactions: [{ seller_transaction_id: captureId }],
    seller_response_due_date: expect.any(String),
  });
  await expect(payments.refundCapturedPayment({ captureId })).rejects.toMatchObject(
    refusal(422, 'REFUND_NOT_PERMITTED_DUE_TO_CHARGEBACK'),
  );

  expect(await control.closeDispute(captureId, 'lost', 700)).toMatchObject({ kept: 1299 });
  expect((await read()).dispute_outcome).toMatchObject({
    outcome_code: 'RESOLVED_BUYER_FAVOUR',
    amount_refunded: { value: '7.00' },
  });
  expect(received('PAYMENT.CAPTURE.REVERSED')).toMatchObject([{ amount: { value: '7.00' } }]);

  expect(await control.closeDispute(captureId, 'won')).toMatchObject({ kept: 1999 });
  expect((await read()).dispute_outcome).toEqual({ outcome_code: 'RESOLVED_SELLER_FAVOUR' });
  expect(await statusOf(captureId)).toBe('COMPLETED');
  await expect(control.closeDispute(captureId, 'lost')).rejects.toThrow('won already');
});

test('a full refund ends an inquiry without taking the money twice', async () => {
  const { buy, control } = await setUpPayPal();
  const { captureId } = await buy();
  await control.openDispute(captureId, { inquiry: true });
  expect(await control.refund(captureId)).toMatchObject({
    dispute: { status: 'lost' },
    refunded: 1999,
    chargedBack: 0,
  });
});

test('disputes are listed in pages, or by capture', async () => {
  const { buy, control, client } = await setUpPayPal();
  await control.openDispute((await buy()).captureId);
  const { id, dispute } = await control.openDispute((await buy()).captureId);
  const list = (query: string) => rawCall(client, `/v1/customer/disputes?${query}`);

  expect(await list('page_size=1')).toMatchObject({ items: [{}], links: [{}, { rel: 'next' }] });
  expect(await list('page_size=1&next_page_token=1')).toMatchObject({ items: [{}], links: [{}] });
  expect((await list(`disputed_transaction_id=${id}`)).items).toMatchObject([
    { dispute_id: dispute?.id },
  ]);
});
