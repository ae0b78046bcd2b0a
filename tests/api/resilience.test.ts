import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import { faultyLink } from '#tests/support/faulty-link.ts';
import {
  adminAccount,
  buy,
  choose,
  createBuyer,
  openCheckout,
  publishScript,
  scriptFields,
} from '#tests/support/store-data.ts';
import { awkwardText, brokenBodies, fromSchema } from './hostile-input.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 10);

// Its own store, since fuzzing as an admin changes anything.
const store = await startBackend();
afterAll(() => store.stop());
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

test('no route fails on our side, whatever it is sent', { timeout: 600_000 }, async () => {
  const customer = await createBuyer(store);
  const orderId = await buy(store, admin, [script.id]);
  const ids = [script.id, script.categories[0].id, orderId, customer.id];
  const { paths } = await store.call('GET /openapi.json');
  const failures: string[] = [];

  async function send(method: string, path: string, type?: string, body?: string) {
    const headers = {
      authorization: `Bearer ${admin.token}`,
      ...(type && { 'content-type': type }),
    };
    const response = await fetch(`${store.url}/api${path}`, {
      method,
      headers,
      body,
      redirect: 'manual',
    });
    const reply = await response.text();
    if (
      response.status >= 500 ||
      reply.includes('"code":"unauthenticated"') !== path.startsWith('/auth/refresh')
    ) {
      failures.push(
        `${method} ${path.slice(0, 150)} ${body?.slice(0, 300)}: ${reply.slice(0, 100)}`,
      );
    }
  }

  const inUrl = (value: unknown) => encodeURIComponent(String(value).slice(0, 600).toWellFormed());
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      path,
      method: method.toUpperCase(),
      ...operation,
    })),
  );
  // Deleting comes late, so that the rest finds something to work on; signing out ends it all.
  const rank = ({ path, method }) => (path.endsWith('logout') ? 2 : Number(method === 'DELETE'));
  for (const { path, method, parameters, requestBody } of routes.toSorted(
    (a, b) => rank(a) - rank(b),
  )) {
    const values = parameters.map(({ name, in: place, schema }) => [
      name,
      place === 'path'
        ? fc.oneof(fc.constantFrom(...ids), awkwardText.filter(Boolean))
        : fc.option(fromSchema(schema, ids)),
    ]);
    const schema = requestBody?.content['application/json']?.schema;
    const input = fc.record({
      values: fc.record(Object.fromEntries(values)),
      body: schema ? fromSchema(schema, ids) : fc.constant(undefined),
    });
    const numRuns = parameters.length > 0 || schema ? RUNS : 1;

    for (const { values, body } of await fc.sample(fc.noBias(input), { seed: SEED, numRuns })) {
      const query = Object.entries(values).flatMap(([name, value]) =>
        value === null ? [] : [`${name}=${inUrl(value)}`],
      );
      const filled = path.replace(/\{(\w+)\}/g, (_, name) => inUrl(values[name]));
      await send(method, `${filled}?${query.join('&')}`, 'application/json', JSON.stringify(body));
    }
    if (requestBody) {
      for (const [type, body] of brokenBodies)
        await send(method, path.replace(/\{\w+\}/g, script.id), type, body);
    }
  }
  expect(failures).toEqual([]);
});
