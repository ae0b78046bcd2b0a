import { createHmac } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { startReceiver } from '#tests/support/receiver.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  buy,
  createBuyer,
  openCheckout,
  choose,
  publishScript,
} from '#tests/support/store-data.ts';
import { borrowSettings, save, tryOut } from './settings-steps.ts';

const KEY = 'a key that both sides know';

const setUpChat = (url: string) => save({ secrets: { chat_webhook_url: `${url}/hook/token` } });
const setUpLicensing = (url: string) =>
  save({ licensing_enabled: true, licensing_url: url, secrets: { licensing_key: KEY } });

async function sell(fields = {}) {
  const [buyer, script] = await Promise.all([createBuyer(store), publishScript(store, fields)]);
  const { url, sessionId, orderId } = await openCheckout(store, buyer, [script.id]);
  await choose('pay', url);
  await store.call('POST /stripe-checkout/success', { token: buyer.token, body: { sessionId } });
  await store.idle();
  return { buyer, script, sessionId, orderId };
}

async function retryNow(kind: string) {
  await store.query('update outbox set due_at = now() where kind = $1 and due_at > now()', [kind]);
  await store.runJobs();
}

beforeEach(borrowSettings);

test('nothing is queued for integrations that are not set up', async () => {
  await sell();
  expect(
    await store.query("select from outbox where kind in ('chat_message', 'licence_event')"),
  ).toEqual([]);
});

test('the chat hears once of a sale, a refund request and a dispute, with text kept as text', async () => {
  using chat = await startReceiver();
  await setUpChat(chat.url);
  const { buyer, sessionId, orderId } = await sell({ name: `**Loud** ${Date.now()}` });
  const message = '@everyone see [this](https://example.com)';
  const request = await store.call(`POST /user/purchases/${orderId}/refund-request`, {
    token: buyer.token,
    body: { reason: 'not_working', message },
  });
  expect(request.success).toBe(true);
  await store.idle();
  await store.sandbox.openDispute(sessionId, {});
  await store.idle();

  const titles = () => chat.bodies().map(({ embeds }) => embeds[0].title);
  await expect.poll(titles).toEqual(['New sale', 'Refund requested', 'Dispute opened']);
  const [sale, refund] = chat.bodies();
  expect(sale.allowed_mentions).toEqual({ parse: [] });
  expect(sale.embeds[0].fields).toContainEqual(
    expect.objectContaining({ value: expect.stringContaining(String.raw`\*\*Loud\*\*`) }),
  );
  expect(refund.embeds[0].fields.at(-1).value).toBe(
    String.raw`\@everyone see \[this\]\(https\://example\.com\)`,
  );
  expect(JSON.stringify(chat.calls)).not.toContain(buyer.email);
});

test('when the chat asks for a pause, nothing is posted until it has ended', async () => {
  using chat = await startReceiver();
  await setUpChat(chat.url);
  chat.answerNext({ status: 429, headers: { 'Retry-After': '3600' } });
  await sell();
  await sell();
  await retryNow('chat_message');
  expect(chat.calls).toHaveLength(1);
  expect(
    await store.query("select from outbox_pauses where ends_at > now() + interval '50 minutes'"),
  ).toHaveLength(1);

  await store.query('update outbox_pauses set ends_at = now()');
  await store.runJobs();
  expect(chat.calls).toHaveLength(3);
});

test('the licensing service hears of each grant, suspension and revocation, signed', async () => {
  using service = await startReceiver();
  await setUpLicensing(service.url);
  const { buyer, script, sessionId, orderId } = await sell();
  await store.sandbox.openDispute(sessionId, {});
  await store.idle();
  await store.sandbox.closeDispute(sessionId, 'lost');

  await expect
    .poll(() => service.bodies().map(({ type }) => type))
    .toEqual(['licence.granted', 'licence.suspended', 'licence.revoked']);
  expect(service.bodies()[0].data).toMatchObject({
    script_id: script.id,
    order_id: orderId,
    email: buyer.email,
  });
  for (const { headers, body } of service.calls) {
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    expect(headers['webhook-signature']).toBe(
      `v1,${createHmac('sha256', KEY).update(signed).digest('base64')}`,
    );
  }
  expect(JSON.stringify(service.calls)).not.toContain(KEY);
});

test('a call that fails is made again under the same id', async () => {
  using service = await startReceiver();
  await setUpLicensing(service.url);
  service.answerNext({ status: 503 });
  await sell();
  await retryNow('licence_event');
  const [first, second] = service.calls;
  expect(second?.body).toBe(first?.body);
  expect(second?.headers['webhook-id']).toBe(service.bodies()[0].id);
});

test('erasing a buyer revokes their licence at the service, without their address', async () => {
  const [buyer, { id }] = await Promise.all([createBuyer(store), publishScript(store)]);
  await buy(store, buyer, [id]);
  using service = await startReceiver();
  await setUpLicensing(service.url);
  expect((await store.supabase.auth.admin.deleteUser(buyer.id)).error).toBeNull();
  await store.runJobs();
  expect(service.bodies()).toMatchObject([
    { type: 'licence.revoked', data: { user_id: buyer.id, email: null } },
  ]);
});

test('a saved licensing key does not follow a change of address', async () => {
  using service = await startReceiver();
  await setUpLicensing(service.url);
  const reply = await save({ licensing_url: `${service.url}/elsewhere` });
  expect(reply.fields).toHaveProperty(['secrets.licensing_key']);
  expect((await tryOut('licensing')).ok).toBe(true);
  expect(service.calls).toMatchObject([{ path: '/' }]);
});

test.each([
  [{ status: 401 }, 'did not accept the key or token'],
  [{ status: 404 }, 'The address is wrong'],
  [{ status: 307, headers: { Location: '/moved' } }, 'Redirects are not followed'],
])('a test that is answered %j says why it failed', async (answer, cause) => {
  using chat = await startReceiver();
  await setUpChat(chat.url);
  chat.answerNext(answer);
  const result = await tryOut('chat');
  expect(result).toEqual({ ok: false, detail: expect.stringContaining(cause) });
  expect(result.detail).not.toContain('/hook/');
  expect(chat.calls).toHaveLength(1);
});
