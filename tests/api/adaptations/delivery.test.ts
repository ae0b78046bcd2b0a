import { describe, expect, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { upload } from '#tests/support/store-data.ts';
import {
  admin,
  adminToken,
  cheap,
  orderOf,
  pdfText,
  providers,
} from '../payments/payment-steps.ts';
import { asAdmin, deliver, inQueue, owner } from './adaptation-steps.ts';

const contentsOf = async ({ data }: { data: { url: string } }) => (await fetch(data.url)).text();

test('only its buyer downloads the file, and a corrected one replaces it', async () => {
  const [buyer, other] = await Promise.all([owner(), owner()]);
  const { id } = await buyer.order();
  await deliver(id, 'print(1)', 'Restart the resource.');
  const [mail] = await store.mailTo(buyer.email, /Your adaptation is ready/);
  expect(mail.text).toContain('Restart the resource.');
  expect(await contentsOf(await buyer.download(id))).toBe('print(1)');
  expect((await other.download(id)).status).toBe(404);
  expect((await other.call(`DELETE /user/adaptations/${id}`)).status).toBe(404);

  await deliver(id, 'print(2)');
  expect(await store.mailTo(buyer.email, /has been corrected/)).toHaveLength(1);
  expect(await contentsOf(await buyer.download(id))).toBe('print(2)');
  expect(await inQueue('waiting', id)).toBeUndefined();
  expect(await inQueue('delivered', id)).toMatchObject({ file_name: 'adapted.lua', file_size: 8 });
});

test('nothing is delivered for an unpaid request, nor a file that is not what it says', async () => {
  const buyer = await owner();
  await buyer.request();
  const id = (await buyer.list())[0]?.id ?? '';
  expect((await deliver(id)).message).toBe('This adaptation has not been paid for.');

  await buyer.order();
  const fake = await upload(store, 'script', 'adapted.zip', new TextEncoder().encode('text'));
  const reply = await asAdmin(`POST /admin/adaptations/${id}/deliver`, { upload: fake });
  expect(reply.code).toBe('unsupported_type');
  expect(await buyer.states()).toEqual(['waiting']);
});

describe.each(providers)('with %s', (provider) => {
  test('a refund ends its download, and leaves the script', async () => {
    const buyer = await owner(provider);
    const { id, orderId } = await buyer.order();
    await deliver(id);
    await admin(`POST /admin/purchases/${orderId}/refunds`, {});
    expect((await buyer.download(id)).message).toBe('This adaptation was refunded.');
    expect(await buyer.owned()).toEqual([cheap.id]);
    const [mail] = await store.mailTo(buyer.email, /Your refund/);
    expect(mail.text).toContain('This ends the adaptation.');
    expect((await buyer.request()).status).toBe(200);
  });

  test('declining refunds it, once, and tells the buyer why', async () => {
    const buyer = await owner(provider);
    const { id, orderId } = await buyer.order();
    const decline = () => asAdmin(`POST /admin/adaptations/${id}/decline`, { reason: 'No docs.' });
    expect((await decline()).data.state).toBe('declined');
    expect((await decline()).message).toBe('This adaptation was already declined.');
    expect((await deliver(id)).code).toBe('order_closed');
    expect(await orderOf(orderId)).toMatchObject({ status: 'refunded', refunded_amount: 5 });
    expect(await inQueue('closed', id)).toMatchObject({ decline_reason: 'No docs.' });
    const [mail] = await store.mailTo(buyer.email, /adaptation was declined/);
    expect(mail.text).toContain('No docs.');
  });
});

test('a declined request cannot be made again while its refund may still fail', async () => {
  const buyer = await owner();
  const { id, ref } = await buyer.order();
  await store.sandbox.planNextRefund(ref, 'pending');
  await asAdmin(`POST /admin/adaptations/${id}/decline`, { reason: 'No docs.' });
  expect((await buyer.request()).code).toBe('payment_pending');

  await store.sandbox.endRefund((await store.sandbox.payment(ref)).refunds[0].id, 'failed');
  expect(await buyer.states()).toEqual(['waiting']);
});

test('a refund can be asked for until delivery, and its time then runs from there', async () => {
  const buyer = await owner();
  const ask = (orderId: string) =>
    buyer.call(`POST /user/purchases/${orderId}/refund-request`, { reason: 'changed_mind' });
  const undelivered = await buyer.order({ framework: 'ESX' });
  const fresh = await buyer.order({ framework: 'Qbox' });
  const old = await buyer.order({ framework: 'vRP' });
  await deliver(fresh.id);
  await deliver(old.id);
  const monthAgo = "now() - interval '30 days'";
  await store.query(`update orders set paid_at = ${monthAgo} where user_id = $1`, [buyer.id]);
  await store.query(`update order_items set delivered_at = ${monthAgo} where id = $1`, [old.id]);

  expect((await ask(undelivered.orderId)).status).toBe(201);
  expect(await inQueue('waiting', undelivered.id)).toMatchObject({ is_refund_requested: true });
  expect((await ask(fresh.orderId)).status).toBe(201);
  expect((await ask(old.orderId)).message).toMatch(/14 days after delivery/);
});

test("losing the script's licence stops a download, and makes a waiting request moot", async () => {
  const buyer = await owner();
  const delivered = await buyer.order();
  const waiting = await buyer.order({ framework: 'ESX' });
  await deliver(delivered.id);
  await admin(`POST /admin/purchases/${buyer.scriptOrderId}/refunds`, {});
  expect((await buyer.download(delivered.id)).code).toBe('not_owned');
  expect(await inQueue('waiting', waiting.id)).toMatchObject({ hold: 'no_licence' });
  expect((await deliver(waiting.id)).message).toMatch(/no active licence/);

  await buyer.pay();
  expect((await buyer.download(delivered.id)).status).toBe(200);
});

test('a dispute holds its download but not the script, and its downloads are evidence', async () => {
  const buyer = await owner();
  const { id, ref, orderId } = await buyer.order();
  await deliver(id);
  await buyer.download(id);
  await store.sandbox.openDispute(ref);
  expect((await buyer.download(id)).message).toMatch(/while its payment is disputed/);
  expect(await buyer.owned()).toEqual([cheap.id]);

  const [dispute] = (await orderOf(orderId)).disputes;
  const evidence = await pdfText(`/admin/disputes/${dispute.id}/evidence`, adminToken);
  expect(evidence).toMatch(/Delivered \d{4}-/);
  expect(evidence).toMatch(/UTC, from \S+: .*adapted\s+to\s+QBCore/);

  await store.sandbox.closeDispute(ref, 'won');
  expect((await buyer.download(id)).status).toBe(200);
});

test('requests are exported, and erasure removes their notes, addresses and file', async () => {
  const buyer = await owner();
  const { id, orderId } = await buyer.order({ notes: 'Private note' });
  await deliver(id, 'print(1)', 'Private answer');
  const { url } = (await buyer.download(id)).data;
  expect((await buyer.call('GET /user/export')).data.adaptations).toMatchObject([
    { notes: 'Private note', downloads: [{ ip_address: expect.any(String) }] },
  ]);

  await buyer.call('DELETE /user/account', { password: buyer.password });
  await store.idle();
  await store.runJobs();
  expect(await inQueue('delivered', id)).toMatchObject({ user: null, notes: '', message: '' });
  expect((await fetch(url)).ok).toBe(false);
  const traces = await store.query(
    `select detail from order_events where order_id = $1
     union all select jsonb_build_array(before, after) from audit_log where subject_id = $2`,
    [orderId, id],
  );
  expect(JSON.stringify(traces)).toContain('delivered_at');
  expect(JSON.stringify(traces)).not.toMatch(/ip_address|adapted\.lua|Private/);
});
