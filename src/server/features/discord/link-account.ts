import * as z from 'zod/mini';
import { discordLink, type OwnDiscord } from '#domain/discord/link.ts';
import { DiscordDown } from '../../adapters/discord/failures.ts';
import { consentUrl, identify } from '../../adapters/discord/oauth.ts';
import { ApiError } from '../../platform/api-error.ts';
import { countAttempt, MINUTES } from '../../platform/rate-limits.ts';
import { hashToken, randomToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';
import { connectionOf, readConnection, redirectUrl, storedDiscord } from './connection.ts';

const own = z.object({
  settings: storedDiscord,
  link: z.nullable(discordLink),
  role_count: z.int(),
});

/** Each of these leads to calls that count against the whole store's limits at Discord. */
async function countUse(services: Services, action: string, userId: string): Promise<void> {
  const limit = { key: `discord ${action} ${userId}`, max: 10, seconds: 10 * MINUTES };
  await countAttempt(services, [limit]);
}

function expired(): ApiError {
  const message = 'That visit to Discord has expired or was already used. Please link again.';
  return new ApiError('invalid_token', message);
}

export async function readOwnDiscord(services: Services, userId: string): Promise<OwnDiscord> {
  const args = { p_user_id: userId };
  const { settings, ...rest } = await services.db.ask('own_discord_json', args, own);
  const available = connectionOf(services, settings) !== null;
  return { ...rest, available, invite_url: settings.invite_url || null };
}

export async function beginLink(services: Services, userId: string): Promise<string> {
  const connection = await readConnection(services);
  await countUse(services, 'link', userId);
  const state = randomToken();
  const args = { p_user_id: userId, p_state_hash: hashToken(state) };
  await services.db.run('begin_discord_link', args);
  return consentUrl(connection, redirectUrl(services), state);
}

/** The state is the caller's own, so nobody can be tricked into linking a stranger's account. */
export async function finishLink(
  services: Services,
  userId: string,
  { code, state }: { code: string; state: string },
): Promise<void> {
  const connection = await readConnection(services);
  const args = { p_user_id: userId, p_state_hash: hashToken(state) };
  if (!(await services.db.ask('spend_discord_state', args, z.boolean()))) throw expired();

  const account = await identify(connection, redirectUrl(services), code).catch(
    (cause: unknown) => {
      if (!(cause instanceof DiscordDown)) throw cause;
      const message = 'Discord could not confirm your account. Please link again in a while.';
      throw new ApiError('provider_error', message, { cause });
    },
  );
  if (!account) throw expired();

  await services.db.run('link_discord', {
    p_user_id: userId,
    p_discord_id: account.id,
    p_username: account.username,
    p_display_name: account.displayName,
  });
}

export function unlink({ db }: Services, userId: string): Promise<void> {
  return db.run('unlink_discord', { p_user_id: userId });
}

export async function askForRoles(services: Services, userId: string): Promise<void> {
  const { link } = await readOwnDiscord(services, userId);
  if (!link) throw new ApiError('not_found', 'Link a Discord account first.');
  await countUse(services, 'roles', userId);
  await services.db.run('queue_discord_user', { p_user_id: userId });
}
