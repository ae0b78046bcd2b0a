import * as z from 'zod/mini';
import { type Bot, createBot, type Pace } from '../../adapters/discord/bot.ts';
import { RateLimits } from '../../adapters/discord/rate-limits.ts';
import type { Connection } from '../../adapters/discord/send.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Config, DiscordConfig } from '../../platform/config.ts';
import type { Services } from '../../platform/services.ts';
import { openSetting, sealSetting } from '../store/sealed-setting.ts';

export const secretNames = ['client_secret', 'bot_token'] as const;
export type SecretName = (typeof secretNames)[number];

export const storedDiscord = z.object({
  client_id: z.string(),
  server_id: z.string(),
  invite_url: z.string(),
  /** Still sealed. */
  secrets: z.partialRecord(z.enum(secretNames), z.string()),
  customer_role_id: z.nullable(z.string()),
  halted_because: z.nullable(z.string()),
  refused_roles: z.array(z.string()),
  /** What is left of the wait that Discord last asked for. */
  pause_seconds: z.number(),
});

export type StoredDiscord = z.output<typeof storedDiscord>;

/** Sealed in with the secret, so that no other saved secret can be passed off as this one. */
const labelOf = (name: SecretName) => `discord ${name}:`;

export function sealSecret(services: Services, name: SecretName, value: string): string {
  return sealSetting(services, labelOf(name), value);
}

export function openSecret(
  services: Services,
  stored: StoredDiscord,
  name: SecretName,
): string | null {
  return openSetting(services, labelOf(name), stored.secrets[name]);
}

export function hasUnreadableSecret(services: Services, stored: StoredDiscord): boolean {
  return secretNames.some((name) => stored.secrets[name] && !openSecret(services, stored, name));
}

function savedConfig(services: Services, stored: StoredDiscord): DiscordConfig | null {
  const { client_id: clientId, server_id: serverId } = stored;
  const clientSecret = openSecret(services, stored, 'client_secret');
  const botToken = openSecret(services, stored, 'bot_token');
  if (!clientId || !clientSecret || !botToken || !serverId) return null;
  return { clientId, clientSecret, botToken, serverId };
}

/** Taken whole from the environment if it says, and otherwise from the settings. */
export function connectionOf(services: Services, stored: StoredDiscord): Connection | null {
  const { discord, discordUrl, siteUrl } = services.config;
  const config = discord ?? savedConfig(services, stored);
  return config && { ...config, url: discordUrl, siteUrl };
}

export function requireConnection(services: Services, stored: StoredDiscord): Connection {
  const connection = connectionOf(services, stored);
  if (!connection) throw new ApiError('not_configured', 'Discord is not set up in this store.');
  return connection;
}

export function readStored({ db }: Services): Promise<StoredDiscord> {
  return db.ask('read_discord_settings', {}, storedDiscord);
}

export async function readConnection(services: Services): Promise<Connection> {
  return requireConnection(services, await readStored(services));
}

/** Where Discord's consent page sends a buyer back to. */
export function redirectUrl({ config }: Services): string {
  return `${config.siteUrl}/profile`;
}

/** A function has one configuration for as long as it stays warm, and so one memory of the limits. */
const knownLimits = new WeakMap<Config, RateLimits>();

export function botFor({ config, db }: Services, connection: Connection, pace: Pace): Bot {
  const limits = knownLimits.get(config) ?? new RateLimits();
  knownLimits.set(config, limits);
  return createBot(connection, limits, pace, (p_seconds) => db.run('pause_discord', { p_seconds }));
}
