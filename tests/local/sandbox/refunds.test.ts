import { expect, test } from 'vitest';
import { choose, patiently, setUp, skipAhead } from './harness.ts';

test('a payment is refunded in parts, once for each key, until nothing is left', async () => {
  const { stripe, paidIntent, received } = await setUp();
  const payment_intent = await paidIntent();
  const refund = (amount?: number, idempotencyKey?: string) =>
    stripe.refunds.create({ payment_intent, amount }, { idempotencyKey });

  const first = await refund(500, 'refund-1');
  expect(await refund(500, 'refund-1')).toEqual(first);
  await expect(refund(1500)).rejects.toMatchObject({ param: 'amount' });
  expect(await refund()).toMatchObject({ amount: 1499, status: 'succeeded' });
  await expect(refund()).rejects.toMatchObject({ code: 'charge_already_refunded' });

  expect((await stripe.refunds.list({ payment_intent })).data).toMatchObject([
    { amount: 1499 },
    { amount: 500 },
  ]);
  await expect
    .poll(() => received('charge.refunded').map(({ data }) => data.object), patiently)
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ amount_refunded: 500, refunded: false }),
        expect.objectContaining({ amount_refunded: 1999, refunded: true }),
      ]),
    );
});

test('a payment cannot be refunded until it has cleared, and is then found by its session', async () => {
  const { create, control, received } = await setUp();
  const session = await create();
  await choose(session, 'delay');
  await expect(control.refund(session.id)).rejects.toThrow('no successful charge');
  await control.endPayment(session.id, 'succeeded');

  expect(await control.refund(session.id, 999)).toMatchObject({ refunded: 999, kept: 1000 });
  expect(received('refund.created')).toMatchObject([{ data: { object: { amount: 999 } } }]);
});

test('a refund can wait, succeed and still fail, which frees its amount', async () => {
  const { stripe, paidIntent, control, received } = await setUp();
  const payment_intent = await paidIntent();
  await control.planNextRefund(payment_intent, 'pending');
  const { id, status } = await stripe.refunds.create({ payment_intent });
  expect(status).toBe('pending');
  expect(await control.payment(payment_intent)).toMatchObject({ kept: 1999 });
  expect(await control.endRefund(id, 'succeeded')).toMatchObject({ kept: 0 });

  await control.endRefund(id, 'failed');
  expect(received('refund.failed')).toHaveLength(1);
  expect(await stripe.refunds.retrieve(id, { expand: ['charge'] })).toMatchObject({
    status: 'failed',
    charge: { amount_refunded: 0, refunded: false },
  });
  await control.planNextRefund(payment_intent, 'failed');
  expect((await stripe.refunds.create({ payment_intent })).status).toBe('failed');
  expect((await stripe.refunds.create({ payment_intent })).status).toBe('succeeded');
});

test('a chargeback blocks refunds, and can be lost and later won', async () => {
  const { stripe, paidIntent, control, typesOf } = await setUp();
  const payment_intent = await paidIntent();
  await expect(control.openDispute(payment_intent, { amount: 2000 })).rejects.toThrow(
    'only what has not been refunded',
  );
  await control.openDispute(payment_intent);
  expect(
    (await stripe.disputes.list({ payment_intent, expand: ['data.charge'] })).data,
  ).toMatchObject([{ status: 'needs_response', amount: 1999, charge: { disputed: true } }]);
  await expect(stripe.refunds.create({ payment_intent })).rejects.toMatchObject({
    code: 'charge_disputed',
  });

  expect(await control.closeDispute(payment_intent, 'lost')).toMatchObject({ kept: 0 });
  expect(await control.closeDispute(payment_intent, 'won')).toMatchObject({ kept: 1999 });
  expect(typesOf('charge.dispute.').sort()).toEqual([
    'closed',
    'closed',
    'created',
    'funds_reinstated',
    'funds_withdrawn',
  ]);
});

test('an inquiry allows refunds, and a full one closes it', async () => {
  const { stripe, paidIntent, control } = await setUp();
  const id = await paidIntent();
  const { dispute } = await control.openDispute(id, { inquiry: true });
  const status = async () => (await stripe.disputes.retrieve(String(dispute?.id))).status;
  await control.refund(id, 500);
  expect(await status()).toBe('warning_needs_response');
  await control.refund(id);
  expect(await status()).toBe('warning_closed');
});

test('evidence is staged only with submit=false, and is submitted once', async () => {
  const { stripe, paidIntent, control } = await setUp();
  const id = String((await control.openDispute(await paidIntent())).dispute?.id);
  const upload = (text: string) =>
    stripe.files.create({
      purpose: 'dispute_evidence',
      file: { data: Buffer.from(text), name: 'receipt.pdf' },
    });
  const stage = (evidence: object) => stripe.disputes.update(id, { evidence, submit: false });
  await expect(upload('not a document')).rejects.toMatchObject({ param: 'file' });
  await expect(stage({ receipt: 'some text' })).rejects.toMatchObject({
    param: 'evidence[receipt]',
  });
  await expect(stage({ access_activity_log: 'x'.repeat(20_001) })).rejects.toMatchObject({
    param: 'evidence[access_activity_log]',
  });

  const receipt = (await upload(`%PDF-1.7\n${' '.repeat(2_000_000)}`)).id;
  expect(await stage({ receipt })).toMatchObject({
    status: 'needs_response',
    evidence_details: { has_evidence: true, submission_count: 0 },
  });
  const submit = () => stripe.disputes.update(id, { evidence: { customer_name: 'Ann' } });
  expect(await submit()).toMatchObject({
    status: 'under_review',
    evidence: { receipt, customer_name: 'Ann' },
  });
  await expect(submit()).rejects.toThrow('takes no response');
});

test('the seller can concede a dispute until its deadline', async () => {
  const { stripe, paidIntent, control } = await setUp();
  const open = async () => String((await control.openDispute(await paidIntent())).dispute?.id);
  const [early, late] = [await open(), await open()];
  expect((await stripe.disputes.close(early)).status).toBe('lost');
  skipAhead(8 * 86_400);
  await expect(stripe.disputes.close(late)).rejects.toThrow('has passed');
});
