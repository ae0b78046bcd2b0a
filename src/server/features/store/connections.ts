// How to reach each outside service: by the environment if it says, and otherwise by the settings.
// Each service is taken whole from one or the other, so no secret meets another's address.

import type { LicensingService } from '../../adapters/licensing/signed-call.ts';
import type { MailServer } from '../../adapters/mail/smtp.ts';
import { PAYPAL_LIVE_URL, type PayPalConfig, type StripeConfig } from '../../platform/config.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from './settings.ts';
import { openSecret } from './stored-secrets.ts';

const PAYPAL_URLS = { live: PAYPAL_LIVE_URL, sandbox: 'https://api-m.sandbox.paypal.com' };

export function stripeConnection(services: Services, settings: Settings): StripeConfig | null {
  const { stripe, gateways } = services.config;
  if (stripe) return stripe;
  const secretKey = openSecret(services, settings, 'stripe_secret_key');
  const webhookSecret = openSecret(services, settings, 'stripe_webhook_secret');
  if (!secretKey || !webhookSecret) return null;
  return {
    secretKey,
    webhookSecret,
    publishableKey: settings.stripe_publishable_key || null,
    apiUrl: gateways.stripeApiUrl,
    scriptUrl: gateways.stripeScriptUrl,
    timeoutMs: gateways.timeoutMs,
  };
}

export function payPalConnection(services: Services, settings: Settings): PayPalConfig | null {
  const { paypal, gateways } = services.config;
  if (paypal) return paypal;
  const { paypal_client_id: clientId, paypal_webhook_id: webhookId } = settings;
  const clientSecret = openSecret(services, settings, 'paypal_client_secret');
  if (!clientId || !clientSecret || !webhookId) return null;
  const apiUrl = gateways.payPalApiUrl ?? PAYPAL_URLS[settings.paypal_mode];
  return { clientId, clientSecret, webhookId, apiUrl, timeoutMs: gateways.timeoutMs };
}

/** The providers that take new checkouts: those that are set up and switched on. */
export function offeredProviders(
  services: Services,
  settings: Settings,
): { stripe: StripeConfig | null; paypal: PayPalConfig | null } {
  return {
    stripe: settings.stripe_enabled ? stripeConnection(services, settings) : null,
    paypal: settings.paypal_enabled ? payPalConnection(services, settings) : null,
  };
}

export function mailConnection(services: Services, settings: Settings): MailServer | null {
  const { smtp, privateAddresses } = services.config;
  if (smtp) return { ...smtp, privateAddresses: null };
  if (!settings.smtp_host || !settings.mail_from) return null;
  return {
    host: settings.smtp_host,
    port: settings.smtp_port,
    user: settings.smtp_user || null,
    password: openSecret(services, settings, 'smtp_password'),
    from: settings.mail_from,
    privateAddresses,
  };
}

export function licensingConnection(
  services: Services,
  settings: Settings,
): LicensingService | null {
  const key = openSecret(services, settings, 'licensing_key');
  return key && settings.licensing_url ? { url: settings.licensing_url, key } : null;
}
