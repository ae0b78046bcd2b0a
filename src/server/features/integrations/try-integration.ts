import { randomUUID } from 'node:crypto';
import type { IntegrationName, TestResult } from '#domain/settings/endpoints.ts';
import { checkPayPalKeys } from '../../adapters/paypal/check-keys.ts';
import { describeError, redact } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import type { ProviderName } from '../payments/payment.ts';
import { payPalConnection, stripeConnection } from '../store/connections.ts';
import type { Settings } from '../store/settings.ts';
import { type Channel, postToChat } from './chat.ts';
import { tellLicensing } from './licensing.ts';
import { sendLetter } from './mail.ts';

/** Makes a real call. Says what it showed, or throws the cause of its failure. */
type Trial = (services: Services, settings: Settings) => Promise<string>;

export const providerTrials: Record<ProviderName, Trial> = {
  async stripe(services, settings) {
    const stripe = stripeConnection(services, settings);
    if (!stripe) throw new Error('Stripe is not set up. Give its secret key and signing secret.');
    const { checkStripeKeys } = await import('../../adapters/stripe/check-keys.ts');
    return checkStripeKeys(stripe);
  },

  async paypal(services, settings) {
    const paypal = payPalConnection(services, settings);
    if (!paypal)
      throw new Error('PayPal is not set up. Give its client ID, secret and webhook ID.');
    return checkPayPalKeys(paypal);
  },
};

function tryChat(channel: Channel): Trial {
  return async (services, settings) => {
    await postToChat(services, settings, channel, {
      title: 'Test message',
      url: `${services.config.siteUrl}/admin/settings`,
      facts: { Store: settings.store_name },
    });
    return 'A test message was posted.';
  };
}

const tryLicensing: Trial = async (services, settings) => {
  const event = { id: randomUUID(), type: 'test', timestamp: new Date().toISOString(), data: {} };
  await tellLicensing(services, settings, event);
  return 'The service accepted a signed test call.';
};

function tryMail(to: string): Trial {
  return async (services, settings) => {
    await sendLetter(services, settings, randomUUID(), {
      to,
      subject: `Test email from ${settings.store_name}`,
      blocks: [
        { text: 'Your store can send mail. Receipts and account links will look like this.' },
      ],
    });
    return `The mail server accepted a test email to ${to}.`;
  };
}

function outcomeOf(trial: Promise<string>): Promise<TestResult> {
  return trial.then(
    (detail) => ({ ok: true, detail }),
    (error: unknown) => ({ ok: false, detail: redact(describeError(error)) }),
  );
}

/** Goes past the outbox, since the seller is waiting for the answer. */
export function tryIntegration(
  services: Services,
  settings: Settings,
  name: IntegrationName,
  adminEmail: string,
): Promise<TestResult> {
  const trials = {
    ...providerTrials,
    chat: tryChat('chat_webhook_url'),
    release_chat: tryChat('release_webhook_url'),
    licensing: tryLicensing,
    mail: tryMail(adminEmail),
  };
  return outcomeOf(trials[name](services, settings));
}
