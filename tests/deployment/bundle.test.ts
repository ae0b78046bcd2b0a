import { fork } from 'node:child_process';
import { once } from 'node:events';
import { glob, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { parse } from 'smol-toml';
import { extractText } from 'unpdf';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { dataFrom } from '#tests/support/api-client.ts';
import { startBackend } from '#tests/support/backend.ts';
import { adminApi, buy, choose, createBuyer, publishScript } from '#tests/support/store-data.ts';

const backend = await startBackend();
const folder = await mkdtemp(join(tmpdir(), 'scriptyard-bundle-'));
afterAll(() => Promise.all([backend.stop(), rm(folder, { recursive: true })]));

const { functions } = parse(await readFile('netlify.toml', 'utf8')) as {
  functions: { directory: string; included_files: string[] };
};
const bundles = await zipFunctions(functions.directory, folder, {
  archiveFormat: 'none',
  basePath: process.cwd(),
  config: {
    '*': {
      includedFiles: functions.included_files,
      includedFilesBasePath: process.cwd(),
      nodeVersion: '24',
    },
  },
});
const filesOf = (name: string, pattern: string) =>
  Array.fromAsync(glob(pattern, { cwd: join(folder, name) }));

async function host(name: string) {
  const [entry] = await filesOf(name, `**/functions/${name}.mjs`);
  const options = {
    cwd: join(folder, name),
    env: { ...backend.env, LOG_LEVEL: 'warn' },
    execArgv: ['--no-strip-types'],
  };
  const child = fork(
    join(import.meta.dirname, 'host-bundle.js'),
    [join(folder, name, entry)],
    options,
  );
  onTestFinished(() => void child.kill());
  const crashed = once(child, 'exit').then(() => Promise.reject(new Error(`${name} did not load`)));
  const [port] = await Promise.race([once(child, 'message'), crashed]);
  return `http://127.0.0.1:${port}`;
}

test("Netlify's bundler finds the API's path and the schedule", () => {
  expect(bundles.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
    { name: 'api', routes: [{ pattern: '/api/*' }] },
    { name: 'jobs', schedule: '*/5 * * * *' },
  ]);
});

test.each(['api', 'jobs'])('the %s bundle holds no stand-in and no demo data', async (name) => {
  expect(
    await filesOf(name, '**/{src/local,node_modules/@supabase/lite,node_modules/smtp-server}'),
  ).toEqual([]);
  const [entry] = await filesOf(name, `**/functions/${name}.mjs`);
  const code = await readFile(join(folder, name, entry), 'utf8');
  expect(code).toContain('claim_outbox');
  expect(code).not.toMatch(/src\/local|admin@example\.com/);
});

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
