import { expect, onTestFinished, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  choose,
  createBuyer,
  openCheckout,
  publishScript,
} from '#tests/support/store-data.ts';
import { register } from './account-steps.ts';

const admin = await adminApi(store);
const { token } = await adminAccount(store);

async function health() {
  const checks: { name: string }[] = await admin('GET /admin/diagnostic/health');
  return Object.fromEntries(checks.map((check) => [check.name, check]));
}

/** Pays, while the provider's webhooks are lost. */
async function payUnnoticed() {
  const [buyer, { id }] = await Promise.all([createBuyer(store), publishScript(store)]);
  await store.sandbox.setWebhookMode('drop');
  onTestFinished(() => store.sandbox.setWebhookMode('deliver'));
  const checkout = await openCheckout(store, buyer, [id]);
  await choose('pay-and-close', checkout.url);
  return checkout;
}

const statusOf = async (orderId: string) => (await admin(`GET /admin/purchases/${orderId}`)).status;
const about = (orderId: string) => (row: { order_id: string }) => row.order_id === orderId;
const differences = async (orderId: string) =>
  (await admin('GET /admin/diagnostic/purchases')).disagreements.filter(about(orderId));

test('each part is checked, and one that fails does not hide the others', async () => {
  const working = { status: 'ok' };
  expect(await health()).toMatchObject({
    Database: working,
    Storage: working,
    Stripe: working,
    PayPal: working,
    Mail: working,
  });

  using _ = store.reconfigure({
    SMTP_PASSWORD: 'wrong',
    STRIPE_SECRET_KEY: '',
    PAYPAL_CLIENT_ID: '',
  });
  expect(await health()).toMatchObject({
    Configuration: { status: 'warning', detail: expect.stringContaining('No way to pay') },
    Storage: working,
    Stripe: { status: 'off' },
    Mail: { status: 'failed', detail: expect.stringContaining('username or password') },
  });
});

test('Discord is checked if it is set up', async () => {
  expect((await health()).Discord).toMatchObject({ status: 'ok' });
  using _wrong = store.reconfigure({ DISCORD_BOT_TOKEN: 'wrong' });
  expect((await health()).Discord).toMatchObject({
    status: 'warning',
    detail: 'Discord did not accept the bot token.',
  });
  using _absent = store.reconfigure({ DISCORD_CLIENT_ID: '' });
  expect((await health()).Discord).toMatchObject({ status: 'off' });
});

test('bulk work that no worker takes up is reported', async () => {
  const overdue = async () => (await health()).Queues.detail.includes('Tasks are overdue');
  await store.runJobs();
  await store.idle();
  expect(await overdue()).toBe(false);
  await store.query(
    "insert into bulk_jobs (kind, subject, due_at) values ('stuck', '', now() - interval '16 minutes')",
  );
  onTestFinished(
    async () => void (await store.query("delete from bulk_jobs where kind = 'stuck'")),
  );
  expect(await overdue()).toBe(true);
});

test('a webhook that failed is listed with its cause, and a retry settles its payment', async () => {
  const { sessionId, orderId } = await payUnnoticed();
  const events = await store.sandbox.events(sessionId);
  {
    using _ = store.reconfigure({ STRIPE_SECRET_KEY: 'sk_test_rolled' });
    await store.sandbox.deliver(events.map(({ id }) => id));
  }
  const failed = async () =>
    (await admin('GET /admin/diagnostic/webhooks?show=failed')).webhooks.filter(about(orderId));
  const [webhook] = await failed();
  expect(webhook.failure).toContain('Invalid API Key');
  expect(await statusOf(orderId)).toBe('uncompleted');

  await admin(`POST /admin/diagnostic/webhooks/${webhook.id}/retry`);
  expect(await statusOf(orderId)).toBe('completed');
  expect(await failed()).toEqual([]);
});

test('mail that was given up on is listed without its content, and a retry sends it', async () => {
  let email;
  {
    using _ = store.reconfigure({ SMTP_PASSWORD: 'wrong' });
    ({ email } = await register());
    await store.idle();
  }
  await store.query("update outbox set due_at = null where payload ->> 'to' = $1", [email]);
  const { tasks } = await admin('GET /admin/diagnostic/outbox?show=failed');
  expect(tasks[0]).toMatchObject({ kind: 'account_link', status: 'failed', attempts: 1 });
  expect(tasks[0]).not.toHaveProperty('payload');
  expect(JSON.stringify(tasks)).not.toContain(email);

  const retry = () => store.call(`POST /admin/diagnostic/outbox/${tasks[0].id}/retry`, { token });
  await retry();
  expect(await store.mailTo(email)).toHaveLength(1);
  expect((await retry()).status).toBe(404);
});

test('a payment and a refund that the store missed are found, and change only when repaired', async () => {
  const { sessionId, orderId } = await payUnnoticed();
  expect(await differences(orderId)).toMatchObject([
    { store_says: 'Not paid yet', provider_says: 'Paid', repairable: true, amount: 10 },
  ]);
  expect(await statusOf(orderId)).toBe('uncompleted');
  await admin(`POST /admin/purchases/${orderId}/reconcile`);
  expect(await differences(orderId)).toEqual([]);

  await store.sandbox.refund(sessionId, 400);
  expect(await differences(orderId)).toMatchObject([
    { store_says: 'Nothing refunded', provider_says: '$4.00 refunded' },
  ]);
  await admin(`POST /admin/purchases/${orderId}/reconcile`);
  expect(await differences(orderId)).toEqual([]);
});

test('a payment that cannot be looked up is reported as unchecked, not as agreeing', async () => {
  const { orderId } = await payUnnoticed();
  using _ = store.reconfigure({ STRIPE_SECRET_KEY: 'sk_test_rolled' });
  const { unchecked } = await admin('GET /admin/diagnostic/purchases');
  expect(unchecked.filter(about(orderId))).toHaveLength(1);
});
