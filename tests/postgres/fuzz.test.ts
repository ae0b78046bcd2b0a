import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { startBackend } from '#tests/support/backend.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
} from '#tests/support/store-data.ts';
import { awkwardText, brokenBodies, fromSchema } from './hostile-input.ts';

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 10);

const store = await startBackend();
afterAll(() => store.stop());
const admin = await adminAccount(store);
const script = await publishScript(store);

test('no route fails on our side, whatever it is sent', { timeout: 600_000 }, async () => {
  const customer = await createBuyer(store);
  const orderId = await buy(store, admin, [script.id]);
  const ids = [script.id, script.categories[0].id, orderId, customer.id];
  const { paths } = await store.call('GET /openapi.json');
  const { secret } = await (
    await adminApi(store)
  )('POST /admin/tokens', { name: 'Fuzzing', script_ids: null });
  const failures: string[] = [];

  async function send(method: string, path: string, type?: string, body?: string) {
    const headers = {
      authorization: `Bearer ${path.startsWith('/publish/') ? secret : admin.token}`,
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
