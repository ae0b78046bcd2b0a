import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { createClient } from '@supabase/supabase-js';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { patiently } from '#tests/local/sandbox/harness.ts';
import { dataFrom } from '#tests/support/api-client.ts';
import { choose, createBuyer, publishScript } from '#tests/support/store-data.ts';
import { explain } from '../../src/cli/setup/explain.ts';
import { readMigrations, splitStatements } from '../../src/cli/setup/migration-files.ts';
import { readVariables, writeVariables } from '../../src/cli/setup/variables-file.ts';
import { ADMIN, openAccounts } from './setup-hosting.ts';

/** Types each reply once its cue has been shown. */
function typist(script: [cue: string, reply: string][]) {
  const terminal = { input: new PassThrough(), output: new PassThrough(), shown: '' };
  let unread = '';
  terminal.output.on('data', (chunk: Buffer) => {
    terminal.shown += chunk.toString();
    unread += chunk.toString();
    const [cue, reply] = script[0] ?? [];
    if (cue === undefined || !unread.includes(cue)) return;
    script.shift();
    unread = '';
    setImmediate(() => terminal.input.write(`${reply}\r`));
  });
  return terminal;
}

describe('before the first run', async () => {
  const seller = await openAccounts();
  afterAll(() => seller.stop());

  test.each([
    ['SITE_URL', 'my shop', 'starting with https://'],
    ['SUPABASE_SECRET_KEY', seller.supabase.publishableKey, "the project's secret key"],
    ['SUPABASE_DB_URL', 'db:5432', 'starting with postgresql://'],
    ['SUPABASE_DB_URL', seller.answers.SUPABASE_DB_URL?.replace('owner_', 'nobody_'), 'refused'],
    ['STORE_KEY', 'short', '64 hex digits'],
    ['MAX_SCRIPT_FILE_MB', 'fifty', 'whole number'],
    ['STRIPE_SECRET_KEY', 'sk_test_wrong', 'Stripe does not know this secret key'],
    ['STRIPE_PUBLISHABLE_KEY', 'pk_live_other', 'the public key is not'],
    ['PAYPAL_CLIENT_SECRET', 'wrong', 'PayPal does not know'],
    ['SMTP_PASSWORD', 'wrong', 'refused the username or password'],
    ['BUILD_HOOK_URL', 'hook', 'starting with https://'],
    ['ADMIN_PASSWORD', 'short', 'at least 8 characters'],
  ])('a wrong %s is refused, and nothing changes', async (name, value = '', reason) => {
    expect(await seller.setUp({ ...seller.answers, [name]: value }).catch(explain)).toContain(
      reason,
    );
    expect(existsSync(seller.file)).toBe(false);
    expect(await seller.query("select from pg_tables where schemaname = 'public'")).toEqual([]);
    expect((await seller.stripe.webhookEndpoints.list()).data).toEqual([]);
  });

  test('a missing answer is wrong usage, and is named', async () => {
    expect(await seller.command(['setup'])).toEqual({
      code: 2,
      stdout: '',
      stderr: "Give --site-url or set SITE_URL. The store's address is needed.\n",
    });
  });

  test('the variables are never written where git could commit them', async () => {
    const repository = join(seller.folder, 'repository');
    mkdirSync(repository);
    execFileSync('git', ['init', '--quiet'], { cwd: repository });
    const file = join(repository, 'secrets.txt');
    await expect(seller.setUp(seller.answers, { file })).rejects.toThrow('.gitignore');
    expect(execFileSync('git', ['check-ignore', '.env.netlify']).toString()).toBe('.env.netlify\n');
  });

  test('values with punctuation are read back as they were written', () => {
    const file = join(seller.folder, 'punctuation');
    const values = { A: 'a #b $c', B: 'it\'s "so"', C: 'Shop <a@example.com>', D: "it's \\n" };
    writeVariables(file, values);
    expect(readVariables(file)).toEqual(values);
  });
});

test('in a terminal, a refused answer is asked again, and secrets are not shown', async ({
  onTestFinished,
}) => {
  const seller = await openAccounts();
  onTestFinished(() => seller.stop());
  const { SUPABASE_SECRET_KEY = '', ADMIN_PASSWORD, PAYPAL_CLIENT_ID, ...given } = seller.answers;
  const terminal = typist([
    ["Supabase's secret key", 'wrong'],
    ["The Supabase project's URL", ''],
    ["Supabase's secret key", SUPABASE_SECRET_KEY],
    ['The largest script file', ''],
    ["PayPal's client ID", ''],
    ["admin's username", 'owner'],
    ["admin's password", 'short'],
    ['at least 8 characters', ADMIN.password],
    ['Type it again', ADMIN.password],
  ]);

  expect(await seller.setUp(given, { terminal })).toMatchObject({
    webhooks: { stripe: 'created', paypal: 'skipped' },
    admin: 'created',
  });
  expect(terminal.shown).toContain('Supabase does not take this');
  expect(terminal.shown).not.toContain(SUPABASE_SECRET_KEY);
  expect(terminal.shown).not.toContain(ADMIN.password);
});

describe('after an unattended run', async () => {
  const seller = await openAccounts();
  const stripeEndpoints = async () => (await seller.stripe.webhookEndpoints.list()).data;
  let run: Awaited<ReturnType<typeof seller.command>>;
  beforeAll(async () => {
    run = await seller.command(['setup', '--json', '--admin-username', 'owner'], seller.answers);
  });
  afterAll(() => seller.stop());

  test('the result is one JSON value, and the secrets are only in a private file', () => {
    expect(run.code, run.stderr).toBe(0);
    expect(JSON.parse(run.stdout)).toMatchObject({
      migrationsApplied: readMigrations().map(({ version }) => version),
      webhooks: { stripe: 'created', paypal: 'created' },
      admin: 'created',
    });
    expect(statSync(seller.file).mode & 0o777).toBe(0o600);
    const variables = Object.entries(seller.variables());
    for (const [, secret] of variables.filter(([name]) => /SECRET|PASSWORD|STORE_KEY/.test(name))) {
      expect(run.stdout + run.stderr).not.toContain(secret);
    }
    expect(variables.filter(([name]) => /^(ADMIN|SUPABASE_DB)_/.test(name))).toEqual([]);
  });

  test('a role that is no superuser owns the tables, and the history is as the Supabase CLI keeps it', async () => {
    expect(
      await seller.query(
        "select distinct rolname, rolsuper from pg_tables join pg_roles on rolname = tableowner where schemaname = 'public'",
      ),
    ).toEqual([{ rolname: seller.role, rolsuper: false }]);
    expect(
      await seller.query('select * from supabase_migrations.schema_migrations order by version'),
    ).toEqual(
      readMigrations().map(({ script, ...file }) => ({
        ...file,
        statements: splitStatements(script),
      })),
    );
    expect(splitStatements("-- it's; a note\nselect ';';\ndo $a$ x; $$ y; $a$;\n")).toEqual([
      "-- it's; a note\nselect ';'",
      'do $a$ x; $$ y; $a$',
    ]);
  });

  test('the admin signs in, and the webhook of each provider alone completes a sale', async () => {
    await seller.deploy();
    const { user } = await dataFrom(seller.url, 'POST /auth/login', { body: ADMIN });
    expect(user).toMatchObject({ username: 'owner', role: 'admin', email_verified: true });

    const { url, secretKey } = seller.supabase;
    const store = { url: seller.url, supabase: createClient(url, secretKey) };
    const body = { items: [{ id: (await publishScript(store)).id }] };
    for (const provider of ['stripe', 'paypal']) {
      const { token } = await createBuyer(store);
      const route = `POST /${provider}-checkout/create-session`;
      await choose('pay-and-close', (await dataFrom(seller.url, route, { token, body })).url);
      const owned = () => dataFrom(seller.url, 'GET /user/scripts', { token });
      await expect.poll(owned, patiently).toHaveLength(1);
    }
  });

  test('a second run needs no answers, and changes nothing', async () => {
    const [text, endpoints] = [readFileSync(seller.file, 'utf8'), await stripeEndpoints()];
    expect(await seller.setUp()).toMatchObject({
      variablesChanged: false,
      migrationsApplied: [],
      webhooks: { stripe: 'kept', paypal: 'kept' },
      admin: 'kept',
    });
    expect(readFileSync(seller.file, 'utf8')).toBe(text);
    expect(await stripeEndpoints()).toEqual(endpoints);
  });

  test('the key is neither replaced by another nor made afresh when the file is lost', async () => {
    await expect(seller.setUp({ STORE_KEY: 'ab'.repeat(32) })).rejects.toThrow('never replaces');
    const file = join(seller.folder, 'lost');
    await expect(seller.setUp(seller.answers, { file })).rejects.toThrow('set STORE_KEY');
    expect(existsSync(file)).toBe(false);
  });

  test('a Stripe webhook whose secret is lost is replaced, not doubled', async () => {
    const { STRIPE_WEBHOOK_SECRET, ...rest } = seller.variables();
    writeVariables(seller.file, rest);
    expect((await seller.setUp()).webhooks.stripe).toBe('replaced');
    expect(await stripeEndpoints()).toHaveLength(1);
    expect(seller.variables()).toMatchObject(rest);
    expect(seller.variables().STRIPE_WEBHOOK_SECRET).not.toBe(STRIPE_WEBHOOK_SECRET);
  });

  test('both webhooks follow the store to a new address', async () => {
    const before = seller.variables();
    const SITE_URL = seller.url.replace('http:', 'https:');
    await seller.setUp({ SITE_URL });
    expect(seller.variables()).toEqual({ ...before, SITE_URL });
    expect(await stripeEndpoints()).toMatchObject([{ url: `${SITE_URL}/api/webhooks/stripe` }]);
    expect((await seller.paypal('GET')).webhooks).toMatchObject([
      { url: `${SITE_URL}/api/webhooks/paypal` },
    ]);
    await seller.setUp({ SITE_URL: seller.url });
  });
});
