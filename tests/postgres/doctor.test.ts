import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { openListener } from '#local/front/listener.ts';
import { choose } from '#tests/support/store-data.ts';
import { type Examination, examine } from '../../src/cli/doctor/examine.ts';
import type { Finding } from '../../src/cli/doctor/finding.ts';
import { openAccounts } from './setup-hosting.ts';

const seller = await openAccounts();
const { query, stripe } = seller;
await seller.setUp(seller.answers);
await query("update public.settings set contact_email = 'help@example.com'");
beforeEach(() => seller.deploy());
afterAll(() => seller.stop());

function doctor(changes: Record<string, string> = {}, options: Partial<Examination> = {}) {
  const env = { ...seller.variables(), ...changes };
  return Array.fromAsync(examine({ url: seller.url, env, offerPayment: null, ...options }));
}

const concerns = (findings: Finding[]) => findings.filter((finding) => 'remedy' in finding);

/** Expects these checks to object, each in the words given, and no other. Gives their remedies. */
async function expectOnly(expected: Record<string, RegExp>, changes?: Record<string, string>) {
  const found = concerns(await doctor(changes));
  expect(Object.fromEntries(found.map(({ name, detail }) => [name, detail]))).toEqual(
    Object.fromEntries(
      Object.entries(expected).map(([name, words]) => [name, expect.stringMatching(words)]),
    ),
  );
  return found.map(({ remedy }) => remedy).join('\n');
}

async function plant(fault: string, undo: string) {
  await query(fault);
  onTestFinished(async () => void (await query(undo)));
}

test('a sound store passes every check', async () => {
  const { code, stdout } = await seller.command(['doctor', seller.url, '--json']);
  const { findings, faults, warnings } = JSON.parse(stdout);
  expect(findings.filter(({ status }: Finding) => status !== 'ok')).toEqual([
    { name: 'Discord', status: 'skipped', detail: 'Not set up.' },
  ]);
  expect(findings).toHaveLength(24);
  expect({ code, faults, warnings }).toEqual({ code: 0, faults: 0, warnings: 0 });
  expect(await query('select from public.alerts')).toEqual([]);
});

test('a fault is printed with its remedy, and fails the command', async () => {
  const { code, stdout } = await seller.command(['doctor', seller.url], { STORE_KEY: 'short' });
  expect(stdout).toMatch(/failed +Variables +STORE_KEY must be 64 hex.*\n +To mend: Run setup/);
  expect(code).toBe(1);
  expect((await seller.command(['doctor', 'my-shop'])).code).toBe(2);
});

test("variables that are missing, or are another project's, are found", async () => {
  await expectOnly({ Variables: /not found/ }, { SUPABASE_URL: '' });
  const SUPABASE_SECRET_KEY = seller.supabase.publishableKey;
  await expectOnly({ Variables: /secret key/ }, { SUPABASE_SECRET_KEY });
});

test('each service that refuses its keys is found, as are unwise settings', async () => {
  await expectOnly(
    {
      Stripe: /does not know this secret key/,
      PayPal: /does not know this client ID/,
      Mail: /refused the username or password/,
      'Last rebuild': /BUILD_HOOK_URL/,
      Settings: /private network/,
    },
    {
      STRIPE_SECRET_KEY: 'sk_test_wrong',
      PAYPAL_CLIENT_SECRET: 'wrong',
      SMTP_PASSWORD: 'wrong',
      BUILD_HOOK_URL: '',
      ALLOW_PRIVATE_ADDRESSES: 'on',
    },
  );
});

test("a secret or an id that is not the webhook's is found", async () => {
  await expectOnly(
    { 'Stripe webhook': /signing secret/, 'PayPal webhook': /not OTHER/ },
    { STRIPE_WEBHOOK_SECRET: 'whsec_other', PAYPAL_WEBHOOK_ID: 'OTHER' },
  );
});

test('a store that was deployed with older variables is found', async () => {
  await seller.deploy({ PAYPAL_CLIENT_ID: '', STRIPE_WEBHOOK_SECRET: 'whsec_old' });
  await expectOnly({ Deployment: /ways to pay/, 'Stripe webhook': /answered 400/ });
  await seller.deploy({ SUPABASE_SECRET_KEY: 'sb_secret_old' });
  await expectOnly({ Site: /the API is not/ });
});

test('a private site is found', async () => {
  await seller.deploy({}, () => new Response(null, { status: 401 }));
  expect(await expectOnly({ Site: /sign in/ })).toContain('public');
});

test('a header that something strips is found', async () => {
  await seller.deploy({}, (reply) => {
    reply.headers.delete('Content-Security-Policy');
    return reply;
  });
  await expectOnly({ Headers: /Content-Security-Policy on pages/ });
});

test('open sign-up is found', async () => {
  using proxy = await openListener(0);
  proxy.serve(async (request) => {
    const { pathname, search } = new URL(request.url);
    const reply = await fetch(new Request(seller.supabase.url + pathname + search, request));
    if (pathname !== '/auth/v1/settings') return reply;
    return Response.json({ ...(await reply.json()), disable_signup: false });
  });
  expect(await doctor({ SUPABASE_URL: `http://127.0.0.1:${proxy.port}` })).toContainEqual(
    expect.objectContaining({ name: 'Public sign-up', status: 'failed' }),
  );
});

test('wrong grants and row security are found, with the SQL that mends them', async () => {
  await query(`
    grant select on public.orders to anon;
    grant update (role) on public.profiles to authenticated;
    grant execute on function public.refuse to public;
    revoke insert on public.licences from service_role;
    alter table public.payments disable row level security;
    create policy "Open files" on storage.objects using (true);`);
  const remedies = await expectOnly({
    Grants: /Open to browsers:.*refuse.*orders.*profiles.*Closed to the store:.*licences/,
    'Row security': /off for public.payments.*"Open files"/,
  });
  await query(remedies.replaceAll(/^Run this.*/gm, ''));
  await expectOnly({});
});

test('a migration that was not applied is found', async () => {
  const history = 'supabase_migrations.schema_migrations';
  await plant(
    `delete from ${history} where version = '20261201008600'`,
    `insert into ${history} (version) values ('20261201008600')`,
  );
  await expectOnly({ Migrations: /audit/ });
});

test('a public bucket of script files is found, as is storage that takes no file', async () => {
  await plant(
    `update storage.buckets set public = true where id = 'files';
     update storage.buckets set allowed_mime_types = array['image/png'] where id = 'staging'`,
    "update storage.buckets set public = false, allowed_mime_types = null where id <> 'media'",
  );
  const remedies = await expectOnly({ Buckets: /files is not private/, Storage: /mime/i });
  expect(remedies).toContain('make files private');
});

test('a store without an admin is found, as is mail that was given up on', async () => {
  const become = (role: string) => `
    alter table public.profiles disable trigger keep_one_admin;
    update public.profiles set role = '${role}';
    alter table public.profiles enable trigger keep_one_admin;`;
  await plant(become('user'), become('admin'));
  await plant(
    "insert into public.outbox (kind, payload, due_at, last_error) values ('account_notice', '{}', null, 'Refused')",
    'delete from public.outbox',
  );
  await expectOnly({ Admin: /Nobody/, Queues: /Failed outbox tasks: 1/ });
});

test('a database that cannot answer is found', async () => {
  await plant(
    'alter table public.webhook_events rename to mislaid',
    'alter table public.mislaid rename to webhook_events',
  );
  await expectOnly({ Database: /database_facts failed/ });
});

test('webhooks that are off, gone or short of events are found, and setup mends them', async () => {
  const [{ id } = { id: '' }] = (await stripe.webhookEndpoints.list()).data;
  const payPalPath = `/${seller.variables().PAYPAL_WEBHOOK_ID}`;
  await stripe.webhookEndpoints.update(id, { enabled_events: ['refund.created'] });
  await seller.paypal('PATCH', payPalPath, [
    { op: 'replace', path: '/event_types', value: [{ name: 'PAYMENT.CAPTURE.COMPLETED' }] },
  ]);
  await expectOnly({ 'Stripe webhook': /does not send/, 'PayPal webhook': /does not send/ });
  await seller.setUp();
  await expectOnly({});

  await stripe.webhookEndpoints.update(id, { disabled: true });
  await seller.paypal('DELETE', payPalPath);
  await expectOnly({ 'Stripe webhook': /no enabled webhook/, 'PayPal webhook': /no webhook/ });
  await seller.setUp();
  await expectOnly({});
});

test('the trials find replies that the store cannot read', async () => {
  for (const path of ['/v1/checkout/sessions', '/v2/checkout/orders']) {
    await seller.sandbox.injectFault({ kind: 'odd-body', method: 'POST', path, body: '{}' });
  }
  const opening = /Opening a test order failed/;
  await expectOnly({ 'Stripe trial': opening, 'PayPal trial': opening });
});

test('with --pay, an order is paid and refunded at each provider, and none enters the store', async () => {
  const paying: Promise<unknown>[] = [];
  const findings = await doctor({}, { offerPayment: (_, url) => paying.push(choose('pay', url)) });
  await Promise.all(paying);
  expect(concerns(findings)).toEqual([]);
  const refunded = { amount: 120, refunds: [{ amount: 120, status: 'succeeded' }] };
  expect(await seller.sandbox.payments()).toMatchObject([refunded, refunded]);
  expect(await query('select from public.orders')).toEqual([]);
});

test('a live Stripe key opens no test order', async () => {
  let calls = 0;
  using provider = await openListener(0);
  provider.serve(({ method }) => {
    if (method !== 'GET') calls += 1;
    return Response.json({ object: 'list', data: [] });
  });
  const findings = await doctor({
    STRIPE_API_URL: `http://127.0.0.1:${provider.port}`,
    STRIPE_SECRET_KEY: 'sk_live_x',
    STRIPE_PUBLISHABLE_KEY: 'pk_live_x',
  });
  expect(findings).toContainEqual(
    expect.objectContaining({ name: 'Stripe trial', status: 'skipped' }),
  );
  expect(calls).toBe(0);
});

test('a deploy without the background function is found', async () => {
  await seller.deploy({}, (reply) =>
    reply.status === 202 ? new Response(null, { status: 404 }) : reply,
  );
  await expectOnly({ 'Bulk work': /answered 404/ });
});
