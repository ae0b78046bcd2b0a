import { randomBytes } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { samplePicture } from '#tests/support/sample-files.ts';
import { store } from '#tests/support/shared-backend.ts';
import {
  adminApi,
  buy,
  choose,
  createBuyer,
  openCheckout,
  publishScript,
  upload,
} from '#tests/support/store-data.ts';
import { register } from './account-steps.ts';
import { borrowSettings, save, tester, tryOut } from './settings-steps.ts';

const { env } = store;
const admin = await adminApi(store);
const profile = async () => (await store.call('GET /store')).data;
const revision = async () => (await admin('GET /admin/site')).revision;

const STRIPE = {
  stripe_publishable_key: env.STRIPE_PUBLISHABLE_KEY,
  secrets: {
    stripe_secret_key: env.STRIPE_SECRET_KEY,
    stripe_webhook_secret: env.STRIPE_WEBHOOK_SECRET,
  },
};
const SMTP = {
  smtp_host: env.SMTP_HOST,
  smtp_port: Number(env.SMTP_PORT),
  smtp_user: env.SMTP_USER,
  mail_from: 'shop@example.com',
  secrets: { smtp_password: env.SMTP_PASSWORD },
};

beforeEach(borrowSettings);

test('a save changes what shoppers see, and leaves the settings that it does not name', async () => {
  await save({
    store_name: ' Night Shift ',
    social_links: { github: 'https://example.com/n', x: '' },
  });
  await save({ description: 'After dark.', contact_email: '' });
  const shown = await profile();
  expect(shown).toMatchObject({
    name: 'Night Shift',
    description: 'After dark.',
    contact_email: null,
  });
  expect(shown.social_links).toEqual({ github: 'https://example.com/n' });
});

test('with verification off, registering signs in at once', async () => {
  await save({ require_verification: false });
  const name = `u${randomBytes(4).toString('hex')}`;
  const body = { username: name, email: `${name}@example.com`, password: 'correct horse battery' };
  expect((await store.call('POST /auth/register', { body })).data.token).toBeTruthy();
});

test.each([
  ['store_name', { store_name: ' ' }],
  ['contact_email', { contact_email: 'nobody' }],
  ['social_links.x', { social_links: { x: 'javascript:alert(1)' } }],
  ['logo_url', { logo_url: 'https://example.com/logo.png' }],
  ['favicon_url', { favicon_url: '//example.com/icon.png' }],
  ['rebuild_cap', { rebuild_cap: -1 }],
  ['stripe_publishable_key', { stripe_publishable_key: 'sk_test_pasted_by_mistake' }],
  ['secrets.stripe_webhook_secret', { secrets: { stripe_secret_key: 'sk_test_alone' } }],
  ['smtp_host', { smtp_host: 'smtp://127.0.0.1:587' }],
  ['mail_from', { smtp_host: '127.0.0.1' }],
  ['licensing_url', { licensing_enabled: true }],
])('a bad or missing %s is refused by name, and nothing is saved', async (field, change) => {
  using _ = store.reconfigure({ STRIPE_SECRET_KEY: '', SMTP_HOST: '' });
  const before = await admin('GET /admin/settings');
  const reply = await save({ description: 'Not kept', ...change });
  expect(Object.keys(reply.fields)).toContain(field);
  expect(await admin('GET /admin/settings')).toEqual(before);
});

test('an uploaded logo is served, and is discarded once it is replaced', async () => {
  await save({ logo_upload: await upload(store, 'image', 'logo.png', await samplePicture()) });
  const { logo_url } = await profile();
  expect((await fetch(logo_url)).headers.get('content-type')).toBe('image/png');

  const discards = () =>
    store.query(
      "select from outbox where kind = 'discard_files' and strpos($1, payload #>> '{keys,0}') > 0 and payload ->> 'bucket' = 'media'",
      [logo_url],
    );
  await save({ favicon_url: logo_url, logo_url: '' });
  expect(await discards()).toHaveLength(0);
  await save({ favicon_url: '/favicon.svg' });
  expect(await discards()).toHaveLength(1);
});

test('the monthly cap in the settings holds rebuilds back, unless the environment sets one', async () => {
  const builds = store.builds();
  await save({ rebuild_cap: 0, description: 'Waiting for a rebuild' });
  await store.runJobs({ REBUILD_QUIET_SECONDS: '0' });
  expect(await admin('GET /admin/site')).toMatchObject({ monthlyCap: 0, hasWaitingEdits: true });
  await store.runJobs({ REBUILD_QUIET_SECONDS: '0', REBUILD_MONTHLY_CAP: '1000' });
  expect(store.builds()).toBe(builds + 1);
  // A later request by hand would otherwise join this build.
  await store.query("update site_builds set requested_at = requested_at - interval '1 minute'");
});

test('a setting that the environment fixes says so, and cannot be changed', async () => {
  const { fixedBy, values } = await admin('GET /admin/settings');
  expect(fixedBy).toMatchObject({ smtp_host: 'SMTP_HOST', stripe_secret_key: 'STRIPE_SECRET_KEY' });
  expect(values.smtp_port).toBe(Number(env.SMTP_PORT));
  expect((await save({ smtp_port: 587 })).fields).toEqual({
    smtp_port: 'SMTP_PORT in the environment decides this',
  });
});

test('saved Stripe keys take a payment, and can be read neither back nor in the database', async () => {
  using _ = store.reconfigure({ STRIPE_SECRET_KEY: '' });
  expect((await profile()).payment_methods.card).toBe(false);
  const reply = await save(STRIPE);
  expect(reply.data.secrets.stripe_secret_key).toBe('set');
  const exposed = JSON.stringify([
    reply,
    await profile(),
    await store.query('select * from settings'),
  ]);
  for (const secret of Object.values(STRIPE.secrets)) expect(exposed).not.toContain(secret);

  const [buyer, { id }] = await Promise.all([createBuyer(store), publishScript(store)]);
  await choose('pay-and-close', (await openCheckout(store, buyer, [id])).url);
  await expect
    .poll(async () => (await store.call('GET /user/scripts', buyer)).data, { timeout: 20_000 })
    .toEqual([id]);
});

test('the tests of the providers say whether the saved keys are known', async () => {
  using _ = store.reconfigure({ STRIPE_SECRET_KEY: '', PAYPAL_CLIENT_ID: '' });
  expect((await tryOut('stripe')).detail).toContain('not set up');
  await save({
    paypal_client_id: env.PAYPAL_CLIENT_ID,
    paypal_webhook_id: env.PAYPAL_WEBHOOK_ID,
    secrets: { ...STRIPE.secrets, paypal_client_secret: env.PAYPAL_CLIENT_SECRET },
  });
  expect([await tryOut('stripe'), await tryOut('paypal')]).toMatchObject([
    { ok: true },
    { ok: true },
  ]);

  await save({ secrets: { stripe_secret_key: 'sk_test_wrong', paypal_client_secret: 'wrong' } });
  expect((await tryOut('stripe')).detail).toContain('does not know this secret key');
  expect((await tryOut('paypal')).detail).toContain('does not know this client ID and secret');
});

test('a provider that is switched off takes no new checkout, but settles what it began', async () => {
  const [buyer, other, { id }] = await Promise.all([
    createBuyer(store),
    createBuyer(store),
    publishScript(store),
  ]);
  const { url } = await openCheckout(store, buyer, [id]);
  await save({ stripe_enabled: false });
  expect(await profile()).toMatchObject({
    payment_methods: { card: false, paypal: true },
    card_form: null,
  });

  await choose('pay-and-close', url);
  await expect
    .poll(async () => (await store.call('GET /user/scripts', buyer)).data, { timeout: 20_000 })
    .toEqual([id]);
  await expect(buy(store, other, [id])).rejects.toThrow('This way to pay is not available');
});

test('a change to the ways to pay is a site change, and one to mail is not', async () => {
  const before = await revision();
  await save({ mail_from_name: 'Night Shift' });
  expect(await revision()).toBe(before);
  await save({ paypal_enabled: false });
  expect(await revision()).toBe(before + 1);
});

test('the saved mail server sends the mail, and a wrong password is named as the cause', async () => {
  using _ = store.reconfigure({ SMTP_HOST: '' });
  await save({ ...SMTP, mail_from_name: 'Night Desk' });
  const [mail] = await store.mailTo((await register()).email);
  expect(mail?.from).toMatch(/Night Desk.*shop@example\.com/);
  expect((await tryOut('mail')).ok).toBe(true);
  expect(await store.mailTo(tester.email, /Test email/)).toHaveLength(1);

  await save({ secrets: { smtp_password: 'wrong' } });
  expect((await tryOut('mail')).detail).toContain('refused the username or password');
});

test('a saved password does not follow a change of host unless it is typed again', async () => {
  using _ = store.reconfigure({ SMTP_HOST: '' });
  await save(SMTP);
  expect((await save({ smtp_host: 'localhost' })).fields).toHaveProperty(['secrets.smtp_password']);

  await store.query("update settings set smtp_host = 'localhost'");
  expect((await admin('GET /admin/settings')).secrets.smtp_password).toBe('unreadable');
  expect((await tryOut('mail')).ok).toBe(false);

  await save({ secrets: SMTP.secrets });
  expect((await tryOut('mail')).ok).toBe(true);
});

test('after STORE_KEY changes, saved keys are reported unreadable and are not offered', async () => {
  using _ = store.reconfigure({ STRIPE_SECRET_KEY: '' });
  await save(STRIPE);
  store.reconfigure({ STRIPE_SECRET_KEY: '', STORE_KEY: randomBytes(32).toString('hex') });
  expect((await admin('GET /admin/settings')).secrets.stripe_secret_key).toBe('unreadable');
  expect((await profile()).payment_methods.card).toBe(false);
});
