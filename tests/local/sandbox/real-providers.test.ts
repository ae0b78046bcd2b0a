import { expect, test } from 'vitest';
import { readLocalSettings } from '#local/store/settings.ts';
import { startStandIns } from '#local/store/stand-ins.ts';
import { startEndpoint, temporaryFolder } from './harness.ts';

const given = (...names: string[]) => Object.fromEntries(names.map((name) => [name, 'given']));
const OTHERS = {
  ...given('SUPABASE_URL', 'SUPABASE_SECRET_KEY', 'SMTP_HOST', 'MAIL_FROM'),
  ...given('DISCORD_CLIENT_ID', 'DISCORD_CLIENT_SECRET', 'DISCORD_BOT_TOKEN', 'DISCORD_SERVER_ID'),
};
const STRIPE = given('STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET');
const PAYPAL = given('PAYPAL_CLIENT_ID', 'PAYPAL_CLIENT_SECRET', 'PAYPAL_WEBHOOK_ID');

test.each([
  ['neither provider', {}, ['STRIPE', 'PAYPAL', 'VIES'], /^This is a demo store/],
  ['Stripe', STRIPE, ['PAYPAL'], /^PayPal payments are simulated/],
  ['PayPal', PAYPAL, ['STRIPE', 'VIES'], /^Card payments are simulated/],
  ['both providers', { ...STRIPE, ...PAYPAL }, [], /^$/],
])(
  'with real settings for %s, only the rest is simulated',
  async (_name, real, simulated, notice) => {
    const settings = readLocalSettings({ ...OTHERS, ...real, STORE_DATA: await temporaryFolder() });
    const storeUrl = (await startEndpoint()).url;
    await using cleanup = new AsyncDisposableStack();
    const { env } = await startStandIns({ settings, storeUrl, lastPorts: {}, cleanup });

    const { STORE_NOTICE = '', ...others } = env;
    expect([...new Set(Object.keys(others).map((name) => name.split('_')[0]))]).toEqual(simulated);
    expect(STORE_NOTICE).toMatch(notice);
    expect(settings.env).toMatchObject(real);
  },
);
