import { extractText } from 'unpdf';
import { onTestFinished } from 'vitest';
import { dataFrom } from '#tests/support/api-client.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  adminApi,
  choose,
  createBuyer,
  publishScript,
} from '#tests/support/store-data.ts';

export const providers = ['stripe', 'paypal'] as const;
export type Provider = (typeof providers)[number];

export const admin = await adminApi(store);
export const { token: adminToken } = await adminAccount(store);
export const SELLER = 'seller@example.com';
await store.query('update settings set contact_email = $1', [SELLER]);

/** Scripts that any number of buyers can share: $10.00 and $25.00. */
export const cheap = await publishScript(store);
export const dear = await publishScript(store, { price: 25 });

/** A new buyer, with each step that they can take. */
export async function shopper(provider: Provider, scripts = [cheap], details: object = {}) {
  const account = await createBuyer(store);
  const call = (route: string, body?: object, headers = {}) =>
    store.call(route, { token: account.token, body, headers });
  const items = scripts.map(({ id }) => ({ id }));
  const checkOut = (extra: object = {}, way = provider) =>
    call(`POST /${way}-checkout/create-session`, { items, ...details, ...extra });
  const confirm = (ref: string) =>
    call(`POST /${provider}-checkout/success`, { sessionId: ref, orderId: ref });
  const owned = async () => (await call('GET /user/scripts')).data;

  async function pay(outcome = 'pay') {
    const reply = await checkOut();
    if (!reply.success) throw new Error(reply.message);
    const { url, sessionId: ref, orderId } = reply.data;
    await choose(outcome, url);
    return { ref, orderId, url, confirmation: await confirm(ref) };
  }

  return { ...account, call, checkOut, confirm, owned, pay };
}

export const orderOf = (id: string) => admin(`GET /admin/purchases/${id}`);

export async function alertsAbout(orderId: string | null) {
  const { alerts } = await dataFrom(store.url, 'GET /admin/attention', { token: adminToken });
  return alerts.filter((alert) => alert.order_id === orderId).map((alert) => alert.kind);
}

export async function loseWebhooks() {
  await store.sandbox.setWebhookMode('drop');
  onTestFinished(() => store.sandbox.setWebhookMode('deliver'));
}

/** Runs the scheduled job as it would run once the order's payments have come due. */
export async function reconcile(orderId: string) {
  await store.query(
    // Other tests' payments are put off, or they could use up the run's time first.
    `update payments set check_at = now() + case when order_id = $1 then interval '0' else '1 hour' end
     where check_at is not null`,
    [orderId],
  );
  await store.runJobs();
}

export async function deliveriesOf(orderId: string) {
  const [counts] = await store.query(
    `select
       (select count(*)::int from licences l join order_items i on i.id = l.order_item_id where i.order_id = $1) as licences,
       (select count(*)::int from invoices where order_id = $1) as invoices,
       (select count(*)::int from order_events where order_id = $1 and event = 'paid') as settlements`,
    [orderId],
  );
  return counts;
}

export async function pdfText(path: string, token: string) {
  const response = await fetch(`${store.url}/api${path}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  return (await extractText(new Uint8Array(await response.arrayBuffer()), { mergePages: true }))
    .text;
}
