import * as z from 'zod/mini';
import { user } from '#domain/accounts/user.ts';
import type { Access } from '#domain/api/endpoint.ts';
import { apiToken } from '#domain/tokens/api-token.ts';
import { ApiError } from '../api-error.ts';
import { hashToken } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Caller, TokenCaller } from './handlers.ts';

const recordedToken = z.nullable(
  z.object({ user, expiresAt: z.string(), hasSecondFactor: z.boolean() }),
);

const tokenCaller = z.nullable(z.object({ user, apiToken }));

export function bearerToken(request: Request): string | null {
  return /^Bearer +(\S+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1] ?? null;
}

export function sessionEnded(): ApiError {
  return new ApiError('unauthenticated', 'Your session has ended. Please log in again.');
}

async function admitProgram(db: Services['db'], token: string | null): Promise<TokenCaller> {
  if (token === null) throw new ApiError('unauthenticated', 'This call needs an API token.');
  const found = await db.ask(
    'authenticate_api_token',
    { p_token_hash: hashToken(token) },
    tokenCaller,
  );
  if (found) return found;
  throw new ApiError('unauthenticated', 'The API token is unknown, expired or revoked.');
}

/** Role and status are read on every request, so a ban or a demotion holds at once. */
export async function admit(
  { db }: Services,
  request: Request,
  access: Access,
): Promise<Caller | TokenCaller | null> {
  if (access === 'public') return null;
  const token = bearerToken(request);
  if (access === 'token') return admitProgram(db, token);
  if (token === null) {
    if (access === 'optional') return null;
    throw new ApiError('unauthenticated', 'Please log in to continue.');
  }

  const tokenHash = hashToken(token);
  const found = await db.ask('authenticate', { p_token_hash: tokenHash }, recordedToken);
  if (found === null) throw sessionEnded();
  if (access === 'admin' && found.user.role !== 'admin') {
    throw new ApiError('forbidden', 'Only an administrator can do this.');
  }
  const { expiresAt: tokenExpiresAt, ...account } = found;
  return { ...account, tokenHash, tokenExpiresAt };
}

/** For calls that a cookie alone authorises. Programs send no Origin, and have no cookie to lend. */
export function requireOwnOrigin({ config }: Services, request: Request): void {
  const origin = request.headers.get('Origin');
  if (origin !== null && origin !== config.siteUrl && origin !== new URL(request.url).origin) {
    throw new ApiError('forbidden', "This call can be made only from the store's own pages.");
  }
}
