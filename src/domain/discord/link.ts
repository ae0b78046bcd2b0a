import * as z from 'zod/mini';
import { timestamp } from '../api/fields.ts';

/** `incomplete`: Discord refused the bot, and the rest waits for the seller. */
const linkStatuses = ['pending', 'synced', 'not_member', 'incomplete'] as const;

export const discordLink = z.object({
  id: z.string(),
  username: z.string(),
  display_name: z.string(),
  linked_at: timestamp,
  status: z.enum(linkStatuses),
});

export const ownDiscord = z.object({
  /** Whether the seller has set Discord up. */
  available: z.boolean(),
  invite_url: z.nullable(z.string()),
  link: z.nullable(discordLink),
  /** How many roles the buyer's licences earn. */
  role_count: z.int(),
});

export type DiscordLink = z.output<typeof discordLink>;
export type OwnDiscord = z.output<typeof ownDiscord>;
