import type { Check } from '#domain/diagnostics/endpoints.ts';
import { checkHealth } from '#server/features/diagnostics/health.ts';
import { payPalConnection, stripeConnection } from '#server/features/store/connections.ts';
import { readSettings } from '#server/features/store/settings.ts';
import type { Services } from '#server/platform/services.ts';
import { type Finding, run, RUN_SETUP } from './finding.ts';
import { type Trial, tryPayPal, tryStripe } from './payment-trials.ts';
import { checkPayPalWebhook, checkStripeWebhook } from './webhook-checks.ts';

const SEE_DIAGNOSTICS =
  "Open the admin's Diagnostics, which gives each failure's cause and can retry it.";
const RETYPE = `${RUN_SETUP} If you gave them in the admin's Settings, type them again there.`;

/** For the checks that the admin's Diagnostics also makes, by their names there. */
const REMEDIES: Record<string, string> = {
  Configuration: "Change it in the admin's Settings, or in the variables.",
  Storage: "Check the staging bucket, and the plan's storage quota, in Supabase.",
  Stripe: `Copy both keys afresh from Stripe. ${RETYPE}`,
  PayPal: `Copy the client ID and secret afresh, and see whether the app is sandbox or live. ${RETYPE}`,
  Mail: `Copy the host, port, username and password from your mail service. ${RETYPE}`,
  Discord: 'Mend it in Discord, or under Discord in the admin, which has the steps.',
  Queues: `${SEE_DIAGNOSTICS} Netlify's log of the jobs function should show a run every five minutes.`,
  'Last rebuild':
    "Make a build hook in Netlify and give it to setup, or raise the monthly cap in the admin's Settings.",
};

function toFinding({ name: given, status, detail }: Check): Finding {
  // Doctor's own check of the variables has that name.
  const name = given === 'Configuration' ? 'Settings' : given;
  if (status === 'ok') return { name, status, detail };
  if (status === 'off') return { name, status: 'skipped', detail };
  return { name, status, detail, remedy: REMEDIES[given] ?? SEE_DIAGNOSTICS };
}

function trialRemedy(provider: string): string {
  return `Look at the failed call in ${provider}'s developer logs, and at the key's permissions. If the call itself is wrong, report this message and do not go live with ${provider}.`;
}

/** A provider's webhook and calls are tried only if it has taken its keys. */
export async function* checkServices(
  services: Services,
  { isStoreUp, offerPayment }: Pick<Trial, 'offerPayment'> & { isStoreUp: boolean },
): AsyncGenerator<Finding> {
  const [health, settings] = await Promise.all([checkHealth(services), readSettings(services)]);
  yield* health.map(toFinding);

  const works = (name: string) =>
    health.some((row) => row.name === name && row.status !== 'failed');
  const { siteUrl } = services.config;
  const trial = { siteUrl, currency: settings.currency, offerPayment };
  const stripe = stripeConnection(services, settings);
  if (stripe && works('Stripe')) {
    const remedy = 'Use a key that may read webhook endpoints, and try again.';
    yield run('Stripe webhook', remedy, () => checkStripeWebhook(stripe, siteUrl, isStoreUp));
    yield run('Stripe trial', trialRemedy('Stripe'), () => tryStripe(stripe, trial));
  }
  const paypal = payPalConnection(services, settings);
  if (paypal && works('PayPal')) {
    const remedy = "Check PayPal's status page, and try again.";
    yield run('PayPal webhook', remedy, () => checkPayPalWebhook(paypal, siteUrl));
    yield run('PayPal trial', trialRemedy('PayPal'), () => tryPayPal(paypal, trial));
  }
}
