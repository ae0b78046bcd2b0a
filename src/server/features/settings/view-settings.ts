import type { SecretState, SettingsView } from '#domain/settings/endpoints.ts';
import type { SecretName } from '#domain/settings/values.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../store/settings.ts';
import { openSecret } from '../store/stored-secrets.ts';
import { fixedSettings, fixedValues, pictureOrigins } from './environment.ts';

export function viewSettings(services: Services, settings: Settings): SettingsView {
  const { config } = services;
  const { secrets, currency, tax, contact_email, logo_url, favicon_url, ...values } = settings;
  const fixedBy = fixedSettings(config);

  function stateOf(name: SecretName): SecretState {
    if (name in fixedBy)
      return name === 'smtp_password' && !config.smtp?.password ? 'unset' : 'set';
    if (!secrets[name]) return 'unset';
    return openSecret(services, settings, name) === null ? 'unreadable' : 'set';
  }

  return {
    values: {
      ...values,
      contact_email: contact_email ?? '',
      logo_url: logo_url ?? '',
      favicon_url: favicon_url ?? '',
      ...fixedValues(config),
    },
    secrets: {
      stripe_secret_key: stateOf('stripe_secret_key'),
      stripe_webhook_secret: stateOf('stripe_webhook_secret'),
      paypal_client_secret: stateOf('paypal_client_secret'),
      smtp_password: stateOf('smtp_password'),
      licensing_key: stateOf('licensing_key'),
      chat_webhook_url: stateOf('chat_webhook_url'),
      release_webhook_url: stateOf('release_webhook_url'),
    },
    fixedBy,
    pictureOrigins: pictureOrigins(config),
    webhookUrls: {
      stripe: `${config.siteUrl}/api/webhooks/stripe`,
      paypal: `${config.siteUrl}/api/webhooks/paypal`,
    },
  };
}
