import { createHmac } from 'node:crypto';
import type { HonoRequest } from 'hono';
import { nowInSeconds } from '../clock.ts';
import { PayPalRefusal } from './errors.ts';
import type { Merchant } from './merchant.ts';

const TOKEN_SECONDS = 9 * 60 * 60;

/** A token carries its own expiry, so it outlives a restart without being stored. */
function tokenUntil({ keys }: Merchant, expiry: number): string {
  return `${expiry}.${createHmac('sha256', keys.signing).update(String(expiry)).digest('hex')}`;
}

function oauthError(status: number, error: string, error_description: string): Response {
  return Response.json({ error, error_description }, { status });
}

export async function issueToken(merchant: Merchant, request: HonoRequest): Promise<Response> {
  const { clientId, clientSecret } = merchant.keys;
  if (request.header('Authorization') !== `Basic ${btoa(`${clientId}:${clientSecret}`)}`) {
    return oauthError(401, 'invalid_client', 'The client id or the secret is wrong.');
  }
  if (new URLSearchParams(await request.text()).get('grant_type') !== 'client_credentials') {
    return oauthError(400, 'unsupported_grant_type', 'grant_type must be client_credentials.');
  }
  const access_token = tokenUntil(merchant, nowInSeconds() + TOKEN_SECONDS);
  return Response.json({ access_token, token_type: 'Bearer', expires_in: TOKEN_SECONDS });
}

export function authenticate(merchant: Merchant, authorization = ''): void {
  const expiry = Number(/^Bearer (\d+)\./.exec(authorization)?.[1]);
  if (expiry >= nowInSeconds() && authorization === `Bearer ${tokenUntil(merchant, expiry)}`)
    return;
  throw new PayPalRefusal(401, 'INVALID_TOKEN', 'Get a token from /v1/oauth2/token.');
}
