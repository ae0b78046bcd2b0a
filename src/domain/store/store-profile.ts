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
});

export type StoreProfile = z.output<typeof storeProfile>;
