import * as z from 'zod/mini';
import { apiToken, type ApiToken, TOKEN_PREFIX } from '#domain/tokens/api-token.ts';
import type { TokenInput } from '#domain/tokens/endpoints.ts';
import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import { hashToken, randomToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';

export function listTokens({ db }: Services): Promise<ApiToken[]> {
  return db.ask('list_api_tokens', {}, z.array(apiToken));
}

export async function createToken(
  { db }: Services,
  userId: string,
  input: TokenInput,
): Promise<ApiToken & { secret: string }> {
  const secret = TOKEN_PREFIX + randomToken();
  const args = {
    p_user_id: userId,
    p_name: input.name,
    p_token_hash: hashToken(secret),
    p_script_ids: input.script_ids ?? undefined,
    p_days: input.expires_in_days ?? undefined,
  };
  return { ...(await db.ask('create_api_token', args, apiToken)), secret };
}

export function revokeToken({ db }: Services, id: string): Promise<void> {
  return db.run('revoke_api_token', { p_id: requireUuid(id, 'Token not found') });
}

export function requireScope(token: ApiToken, scriptId: string): void {
  if (token.script_ids !== null && !token.script_ids.includes(scriptId)) {
    throw new ApiError('forbidden', `The token “${token.name}” may not publish this script.`);
  }
}
