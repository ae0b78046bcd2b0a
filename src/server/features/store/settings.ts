import * as z from 'zod/mini';
import { currencies } from '#domain/money/money.ts';
import { payPalModes, secretName } from '#domain/settings/values.ts';
import { storeProfile, type StoreProfile } from '#domain/store/store-profile.ts';
import { taxSettings } from '#domain/tax/tax-settings.ts';
import type { Services } from '../../platform/services.ts';
import { offeredProviders } from './connections.ts';

export const storedSettings = z.object({
  store_name: z.string(),
  description: z.string(),
  contact_email: z.nullable(z.string()),
  logo_url: z.nullable(z.string()),
  favicon_url: z.nullable(z.string()),
  social_links: storeProfile.shape.social_links,
  currency: z.enum(currencies),
  tax: taxSettings,
  require_verification: z.boolean(),
  rebuild_cap: z.int(),
  stripe_enabled: z.boolean(),
  stripe_publishable_key: z.string(),
  paypal_enabled: z.boolean(),
  paypal_mode: z.enum(payPalModes),
  paypal_client_id: z.string(),
  paypal_webhook_id: z.string(),
  smtp_host: z.string(),
  smtp_port: z.int(),
  smtp_user: z.string(),
  mail_from: z.string(),
  mail_from_name: z.string(),
  licensing_enabled: z.boolean(),
  licensing_url: z.string(),
  /** Still sealed. */
  secrets: z.partialRecord(secretName, z.string()),
});

export type Settings = z.output<typeof storedSettings>;

export function readSettings({ db }: Services): Promise<Settings> {
  return db.ask('read_settings', {}, storedSettings);
}

export function toStoreProfile(services: Services, settings: Settings): StoreProfile {
  const { stripe, paypal } = offeredProviders(services, settings);
  const { mode, prices_include_tax, require_consent } = settings.tax;
  return {
    name: settings.store_name,
    description: settings.description,
    contact_email: settings.contact_email,
    logo_url: settings.logo_url,
    favicon_url: settings.favicon_url,
    social_links: settings.social_links,
    currency: settings.currency,
    payment_methods: { card: stripe !== null, paypal: paypal !== null },
    card_form: stripe?.publishableKey
      ? { publishable_key: stripe.publishableKey, script_url: stripe.scriptUrl }
      : null,
    tax: mode === 'off' ? 'none' : prices_include_tax ? 'included' : 'added',
    asks_for: { country: mode === 'country', consent: require_consent },
  };
}
