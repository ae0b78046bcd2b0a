import * as z from 'zod/mini';
import { account, type DiscordAccount } from './account.ts';
import { DiscordDown } from './failures.ts';
import { type Answer, type Connection, send } from './send.ts';
import { MANAGE_ROLES } from './standing.ts';

const granted = z.object({ access_token: z.string() });
const refused = z.object({ error: z.string() });

export function consentUrl(connection: Connection, redirectUrl: string, state: string): string {
  const query = new URLSearchParams({
    response_type: 'code',
    client_id: connection.clientId,
    scope: 'identify',
    state,
    redirect_uri: redirectUrl,
    // Shows which account is signed in, and offers to switch.
    prompt: 'consent',
  });
  return `${connection.url}/oauth2/authorize?${query.toString()}`;
}

export function installUrl({ url, clientId, serverId }: Connection): string {
  const query = new URLSearchParams({
    client_id: clientId,
    scope: 'bot',
    permissions: String(MANAGE_ROLES),
    guild_id: serverId,
  });
  return `${url}/oauth2/authorize?${query.toString()}`;
}

function requestToken(connection: Connection, grant: Record<string, string>): Promise<Answer> {
  const credentials = Buffer.from(`${connection.clientId}:${connection.clientSecret}`);
  return send(connection, {
    method: 'POST',
    path: '/oauth2/token',
    headers: { Authorization: `Basic ${credentials.toString('base64')}` },
    body: new URLSearchParams(grant),
  });
}

function bodyOf({ status, body }: Answer): unknown {
  if (status !== 200) throw new DiscordDown(`Discord answered ${status}.`);
  return body;
}

const errorOf = ({ body }: Answer) => refused.safeParse(body).data?.error;

export async function acceptsClient(connection: Connection): Promise<boolean> {
  const grant = { grant_type: 'client_credentials', scope: 'identify' };
  const answer = await requestToken(connection, grant);
  if (answer.status === 401 || errorOf(answer) === 'invalid_client') return false;
  return granted.safeParse(bodyOf(answer)).success;
}

/** Who gave their consent, or null if the code is spent. Their token goes no further than this. */
export async function identify(
  connection: Connection,
  redirectUrl: string,
  code: string,
): Promise<DiscordAccount | null> {
  const grant = { grant_type: 'authorization_code', code, redirect_uri: redirectUrl };
  const answer = await requestToken(connection, grant);
  if (errorOf(answer) === 'invalid_grant') return null;
  const headers = { Authorization: `Bearer ${granted.parse(bodyOf(answer)).access_token}` };
  const user = await send(connection, { method: 'GET', path: '/users/@me', headers });
  return account.parse(bodyOf(user));
}
