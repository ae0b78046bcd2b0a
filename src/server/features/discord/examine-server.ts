import { setTimeout as sleep } from 'node:timers/promises';
import type { DiscordAdmin, ServerRole } from '#domain/discord/settings.ts';
import type { Bot } from '../../adapters/discord/bot.ts';
import { DiscordBusy, DiscordDown, DiscordRefusal } from '../../adapters/discord/failures.ts';
import { acceptsClient } from '../../adapters/discord/oauth.ts';
import type { Connection } from '../../adapters/discord/send.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { botFor, readStored, requireConnection } from './connection.ts';
import { viewDiscord } from './view-settings.ts';

const PATIENCE_MS = 8000;

async function connectAfterPause(services: Services): Promise<Connection> {
  const stored = await readStored(services);
  const connection = requireConnection(services, stored);
  const seconds = stored.pause_seconds;
  if (seconds * 1000 > PATIENCE_MS) {
    const { message } = new DiscordBusy(seconds);
    throw new ApiError('rate_limited', message, { retryAfterSeconds: Math.ceil(seconds) });
  }
  await sleep(seconds * 1000);
  return connection;
}

function promptBot(services: Services, connection: Connection): Bot {
  return botFor(services, connection, { deadline: Date.now() + PATIENCE_MS, spare: 0 });
}

/** Any other error is not Discord's doing, and is thrown on. */
function explain(error: unknown): string {
  if (error instanceof DiscordRefusal || error instanceof DiscordBusy) return error.message;
  if (error instanceof DiscordDown) return error.message;
  throw error;
}

export async function listRoles(services: Services): Promise<ServerRole[]> {
  const bot = promptBot(services, await connectAfterPause(services));
  try {
    return (await bot.standing()).roles;
  } catch (cause) {
    throw new ApiError('provider_error', explain(cause), { cause });
  }
}

/** Null if the role can be given. */
export function problemWithRole(roles: ServerRole[], id: string, purpose: string): string | null {
  const role = roles.find((candidate) => candidate.id === id);
  if (!role) return `The role for ${purpose} does not exist in the server.`;
  return role.problem && `“${role.name}”, the role for ${purpose}, ${role.problem}.`;
}

async function clientProblems(connection: Connection): Promise<string[]> {
  if (await acceptsClient(connection)) return [];
  return ['Discord did not accept the client ID and secret.'];
}

async function botProblems(bot: Bot, view: DiscordAdmin): Promise<string[]> {
  const { id, redirectUrls } = await bot.application();
  const { managesRoles, roles } = await bot.standing();
  const chosen = [{ name: 'customers', role_id: view.customer_role_id }, ...view.scripts];
  const lacksRedirect =
    id === view.client_id && redirectUrls?.includes(view.redirect_url) === false;
  return [
    id !== view.client_id && 'The bot token belongs to another application than the client ID.',
    lacksRedirect && `Add ${view.redirect_url} to the application's redirects, under OAuth2.`,
    !managesRoles && 'The bot lacks the Manage Roles permission.',
    ...chosen.map(({ name, role_id }) => role_id && problemWithRole(roles, role_id, name)),
  ].filter((problem) => typeof problem === 'string');
}

/** Changes nothing, at Discord or here. */
export async function findProblems(services: Services): Promise<string[]> {
  const [connection, view] = await Promise.all([
    connectAfterPause(services),
    viewDiscord(services),
  ]);
  const checks = [clientProblems(connection), botProblems(promptBot(services, connection), view)];
  const found = await Promise.all(checks.map((check) => check.catch(explain)));
  return [...new Set(found.flat())];
}
