import { describe, expect, test } from 'vitest';
import { faultyLink } from '#tests/support/faulty-link.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminAccount,
  buy,
  choose,
  createBuyer,
  openCheckout,
  publishScript,
  scriptFields,
} from '#tests/support/store-data.ts';

const admin = await adminAccount(store);
const script = await publishScript(store);

describe('an outage', () => {
  const UNAVAILABLE = { status: 503, code: 'unavailable' };

  test('of the database refuses calls clearly, and a payment made meanwhile is delivered once', async () => {
    const buyer = await createBuyer(store);
    const { url, sessionId, orderId } = await openCheckout(store, buyer, [script.id]);
    const confirm = () =>
      store.call('POST /stripe-checkout/success', { token: buyer.token, body: { sessionId } });
    {
      using link = await faultyLink(store.env.SUPABASE_URL);
      using _ = store.reconfigure({ SUPABASE_URL: link.url });
      link.cut({ after: 0 });
      await choose('pay', url);
      expect(await confirm()).toMatchObject(UNAVAILABLE);
      expect(await store.call('GET /health')).toMatchObject(UNAVAILABLE);
    }
    await store.sandbox.deliver((await store.sandbox.events(sessionId)).map(({ id }) => id));
    expect((await confirm()).data).toMatchObject({ id: orderId, status: 'completed' });
    expect(await store.query('select from licences where user_id = $1', [buyer.id])).toHaveLength(
      1,
    );
    expect(await store.mailTo(buyer.email, /receipt/)).toHaveLength(1);
  });

  test('of Supabase Auth stops signing in and renewing, but ends no session', async () => {
    const { email, password, token } = await createBuyer(store);
    const logIn = () => store.call('POST /auth/login', { body: { email, password } });
    const headers = { cookie: (await logIn()).headers.get('set-cookie').split(';')[0] };
    using link = await faultyLink(store.env.SUPABASE_URL);
    using _ = store.reconfigure({ SUPABASE_URL: link.url });
    link.cut({ after: 0, path: '/auth' });
    expect(await logIn()).toMatchObject(UNAVAILABLE);
    expect(await store.call('POST /auth/refresh', { headers })).toMatchObject(UNAVAILABLE);
    expect((await store.call('GET /auth/profile', { token })).status).toBe(200);
    link.mend();
    expect((await store.call('POST /auth/refresh', { headers })).status).toBe(200);
  });

  test('of storage stops downloads and saves, but not sales, and the same save works afterwards', async () => {
    const buyer = await createBuyer(store);
    const save = { token: admin.token, body: await scriptFields(store) };
    const download = () => store.call(`GET /download/script/${script.id}`, { token: buyer.token });
    using link = await faultyLink(store.env.SUPABASE_URL);
    using _ = store.reconfigure({ SUPABASE_URL: link.url });
    link.cut({ after: 0, path: '/storage' });
    await buy(store, buyer, [script.id]);
    expect(await download()).toMatchObject(UNAVAILABLE);
    expect(await store.call('POST /scripts', save)).toMatchObject(UNAVAILABLE);
    link.mend();
    expect((await store.call('POST /scripts', save)).status).toBe(201);
    expect((await download()).status).toBe(200);
  });

  test('of mail stops no sale, and the receipt is sent once afterwards', async () => {
    const buyer = await createBuyer(store);
    {
      const gone = await faultyLink(store.env.SUPABASE_URL);
      gone[Symbol.dispose]();
      using _ = store.reconfigure({ SMTP_PORT: new URL(gone.url).port });
      await buy(store, buyer, [script.id]);
      expect(await store.mailTo(buyer.email)).toEqual([]);
    }
    await store.query('update outbox set due_at = now() where user_id = $1', [buyer.id]);
    await store.runJobs();
    expect(await store.mailTo(buyer.email, /receipt/)).toHaveLength(1);
  });
});
