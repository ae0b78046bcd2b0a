import * as z from 'zod/mini';
import { currencies } from '../money/money.ts';

export const socialNetworks = ['discord', 'youtube', 'github', 'x'] as const;
export type SocialNetwork = (typeof socialNetworks)[number];

/** What anyone may know about the store. */
export const storeProfile = z.object({
  name: z.string(),
  description: z.string(),
  contact_email: z.nullable(z.string()),
  logo_url: z.nullable(z.string()),
  favicon_url: z.nullable(z.string()),
  social_links: z.partialRecord(z.enum(socialNetworks), z.string()),
  currency: z.enum(currencies),
  /** A provider that is not configured is not offered. */
  payment_methods: z.object({ card: z.boolean(), paypal: z.boolean() }),
  /** What the in-page card form loads. Null without a publishable key. */
  card_form: z.nullable(z.object({ publishable_key: z.string(), script_url: z.string() })),
  /** `added` means that tax may come on top of the prices shown. */
  tax: z.enum(['none', 'included', 'added']),
  /** What a buyer must give before paying. A store that asks the country takes VAT numbers too. */
  asks_for: z.object({ country: z.boolean(), consent: z.boolean() }),
});

export type StoreProfile = z.output<typeof storeProfile>;
