import * as z from 'zod/mini';
import { currencies } from '#domain/money/money.ts';
import { storeProfile, type StoreProfile } from '#domain/store/store-profile.ts';
import type { Services } from '../../platform/services.ts';

export const storedSettings = z.object({
  store_name: z.string(),
  description: z.string(),
  contact_email: z.nullable(z.string()),
  logo_url: z.nullable(z.string()),
  favicon_url: z.nullable(z.string()),
  social_links: storeProfile.shape.social_links,
  currency: z.enum(currencies),
});

export type Settings = z.output<typeof storedSettings>;

export function readSettings({ db }: Services): Promise<Settings> {
  return db.ask('read_settings', {}, storedSettings);
}

export function toStoreProfile({ config }: Services, settings: Settings): StoreProfile {
  return {
    name: settings.store_name,
    description: settings.description,
    contact_email: settings.contact_email,
    logo_url: settings.logo_url,
    favicon_url: settings.favicon_url,
    social_links: settings.social_links,
    currency: settings.currency,
    payment_methods: { card: config.stripe !== null, paypal: false },
  };
}
