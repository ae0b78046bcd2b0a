import Stripe from 'stripe';
import type { PayPalConfig, StripeConfig } from '#server/platform/config.ts';
import { listPayPalWebhooks, missingPayPalEvents } from '../setup/paypal-webhook.ts';
import { listStripeWebhooks, signsWith, STRIPE_EVENTS } from '../setup/stripe-webhook.ts';
import { failed, ok, REDEPLOY, RUN_SETUP, type Verdict } from './finding.ts';
import { visit } from './site-checks.ts';

const REGISTER = `${RUN_SETUP} Give it this provider's keys, and do the steps that it lists.`;

/** The event is about no payment, so the store checks its signature and does nothing more. */
async function sendSignedEvent(url: string, secret: string): Promise<number> {
  const payload = JSON.stringify({
    id: 'evt_scriptyard_doctor',
    object: 'event',
    type: 'scriptyard.doctor',
    data: { object: {} },
  });
  const signature = await Stripe.webhooks.generateTestHeaderStringAsync({ payload, secret });
  const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': signature };
  const response = await visit(url, { method: 'POST', headers, body: payload });
  await response.body?.cancel();
  return response.status;
}

export async function checkStripeWebhook(
  config: StripeConfig,
  siteUrl: string,
  isStoreUp: boolean,
): Promise<Verdict> {
  const url = `${siteUrl}/api/webhooks/stripe`;
  const [endpoint, ...others] = (await listStripeWebhooks(config)).filter(
    (row) => row.url === url && row.status === 'enabled',
  );
  if (!endpoint) return failed(`Stripe has no enabled webhook for ${url}.`, REGISTER);
  if (others.length > 0) {
    return failed(
      'Stripe has several webhooks for the store, which can verify only one.',
      REGISTER,
    );
  }
  const events = endpoint.enabled_events;
  const missing = events.includes('*')
    ? []
    : STRIPE_EVENTS.filter((name) => !events.includes(name));
  if (missing.length > 0) return failed(`Stripe does not send ${missing.join(', ')}.`, REGISTER);
  if (signsWith(endpoint, config.webhookSecret) === false) {
    return failed("The signing secret is not the one of Stripe's webhook.", REGISTER);
  }
  if (!isStoreUp) return ok('It is registered with every event.');

  const status = await sendSignedEvent(url, config.webhookSecret);
  return status === 200
    ? ok('It is registered with every event, and the store accepted a signed one.')
    : failed(`The store answered ${status} to an event signed with this secret.`, REDEPLOY);
}

export async function checkPayPalWebhook(config: PayPalConfig, siteUrl: string): Promise<Verdict> {
  const url = `${siteUrl}/api/webhooks/paypal`;
  const webhook = (await listPayPalWebhooks(config)).find((row) => row.url === url);
  if (!webhook) return failed(`The PayPal app has no webhook for ${url}.`, REGISTER);
  if (webhook.id !== config.webhookId) {
    return failed(`The webhook's id is ${webhook.id}, not ${config.webhookId}.`, REGISTER);
  }
  const missing = missingPayPalEvents(webhook);
  if (missing.length > 0) return failed(`PayPal does not send ${missing.join(', ')}.`, REGISTER);
  return ok('It is registered with every event.');
}
