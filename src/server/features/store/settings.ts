import * as z from 'zod/mini';
import { currencies } from '#domain/money/money.ts';
import { storeProfile, type StoreProfile } from '#domain/store/store-profile.ts';
import { taxSettings } from '#domain/tax/tax-settings.ts';
import type { Services } from '../../platform/services.ts';

export const storedSettings = z.object({
  store_name: z.string(),
  description: z.string(),
  contact_email: z.nullable(z.string()),
  logo_url: z.nullable(z.string()),
  favicon_url: z.nullable(z.string()),
  social_links: storeProfile.shape.social_links,
  currency: z.enum(currencies),
  tax: taxSettings,
});

export type Settings = z.output<typeof storedSettings>;

export function readSettings({ db }: Services): Promise<Settings> {
  return db.ask('read_settings', {}, storedSettings);
}

export function toStoreProfile({ config }: Services, settings: Settings): StoreProfile {
  const { stripe, paypal } = config;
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
