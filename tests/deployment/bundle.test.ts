import { fork } from 'node:child_process';
import { once } from 'node:events';
import { glob, mkdtemp, readFile, rm } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { dataFrom } from '#tests/support/api-client.ts';
import { startBackend } from '#tests/support/backend.ts';
import { bundleFunctions, entryOf } from '#tests/support/function-bundles.ts';
import { publishRelease } from '#tests/support/releases.ts';
import { adminApi, buy, choose, createBuyer, publishScript } from '#tests/support/store-data.ts';

const NEEDED_AT_START = /^(@supabase\/(postgrest|storage)-js|csv-stringify|hono)(\/|$)/;

const backend = await startBackend();
const folder = await mkdtemp(join(tmpdir(), 'scriptyard-bundle-'));
afterAll(() => Promise.all([backend.stop(), rm(folder, { recursive: true })]));

const bundles = await bundleFunctions(folder);
const filesOf = (name: string, pattern: string) =>
  Array.fromAsync(glob(pattern, { cwd: join(folder, name) }));

async function host(name: string) {
  const options = {
    cwd: join(folder, name),
    env: { ...backend.env, LOG_LEVEL: 'warn' },
    execArgv: ['--no-strip-types'],
  };
  const child = fork(join(import.meta.dirname, 'host-bundle.js'), [entryOf(folder, name)], options);
  onTestFinished(() => void child.kill());
  const crashed = once(child, 'exit').then(() => Promise.reject(new Error(`${name} did not load`)));
  const [port] = await Promise.race([once(child, 'message'), crashed]);
  return `http://127.0.0.1:${port}`;
}

test("Netlify's bundler finds the API's path, the background function and the schedule", () => {
  expect(bundles.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'api', routes: [{ pattern: '/api/*' }] },
    { name: 'bulk-background', invocationMode: 'background' },
    { name: 'jobs', schedule: '*/5 * * * *' },
  ]);
});

test.each(['api', 'bulk-background', 'jobs'])(
  'the %s bundle holds no stand-in and no demo data',
  async (name) => {
    expect(
      await filesOf(name, '**/{src/local,node_modules/@supabase/lite,node_modules/smtp-server}'),
    ).toEqual([]);
    const code = await readFile(entryOf(folder, name), 'utf8');
    expect(code).toContain('claim_outbox');
    expect(code).not.toMatch(/src\/local|admin@example\.com/);
  },
);

test.each(['api', 'bulk-background', 'jobs'])(
  'a cold start of %s loads no payment, PDF, zip or mail library',
  async (name) => {
    const code = await readFile(entryOf(folder, name), 'utf8');
    const imported = [...code.matchAll(/^import [^;]*?"([^"]+)";$/gm)].map(([, path]) => path);
    expect(imported).toContain('@supabase/postgrest-js');
    const needless = imported.filter((path) => !isBuiltin(path) && !NEEDED_AT_START.test(path));
    expect(needless).toEqual([]);
  },
);

test('through the bundle a script is published, taxed, bought both ways, invoiced and downloaded', async () => {
  await backend.sandbox.setWebhookMode('drop');
  const store = { ...backend, url: await host('api') };
  const admin = await adminApi(store);
  expect((await admin('GET /admin/tax')).standardRates.DE).toBe(19);
  const { id } = await publishScript(store);
  const [byCard, byPayPal] = [await createBuyer(store), await createBuyer(store)];

  const { token } = byCard;
  const order = await dataFrom(store.url, `GET /user/purchases/${await buy(store, byCard, [id])}`, {
    token,
  });
  const invoice = await fetch(`${store.url}/api/invoices/${order.invoices[0].id}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect((await extractText(await invoice.bytes(), { mergePages: true })).text).toContain(
    'INV-000001',
  );
  const { url } = await dataFrom(store.url, `GET /download/purchased/${order.id}`, { token });
  expect(await (await fetch(url)).text()).toContain('fxmanifest.lua');
  await expect
    .poll(() => backend.mailTo(byCard.email, /receipt/), { timeout: 20_000 })
    .toHaveLength(1);

  // This buyer never returns, so the scheduled function's bundle has to finish the sale.
  const call = { token: byPayPal.token, body: { items: [{ id }] } };
  await choose(
    'pay-and-close',
    (await dataFrom(store.url, 'POST /paypal-checkout/create-session', call)).url,
  );
  await backend.query("update payments set check_at = now() where status = 'open'");
  await fetch(await host('jobs'));
  expect(await dataFrom(store.url, 'GET /user/scripts', { token: byPayPal.token })).toEqual([id]);
});

test("the background function's bundle tells an owner of a release", async () => {
  const url = await host('bulk-background');
  using _worker = backend.replaceBulkWorker(async ({ method, headers }) => {
    await fetch(url, { method, headers: { authorization: headers.get('authorization') ?? '' } });
  });
  const [{ id }, owner] = [await publishScript(backend), await createBuyer(backend)];
  await buy(backend, owner, [id]);
  await publishRelease(backend, id, '1.1.0');
  expect(await backend.mailTo(owner.email, /1\.1\.0/)).toHaveLength(1);
});
