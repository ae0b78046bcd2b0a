import type { User } from '#domain/accounts/user.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Caller } from '../../platform/http/handlers.ts';
import type { Services } from '../../platform/services.ts';
import { readSettings } from '../store/settings.ts';
import { newRecoveryCodes, readAuthenticator, spendCode } from './codes.ts';

export async function beginEnrolment(
  services: Services,
  user: User,
): Promise<{ secret: string; uri: string }> {
  const { Secret, TOTP } = await import('otpauth');
  const secret = new Secret();
  const p_sealed_secret = services.secrets.seal('authenticator', secret.base32);
  await services.db.run('begin_authenticator', { p_user_id: user.id, p_sealed_secret });
  // A colon would end the issuer's name in an app's label.
  const issuer = (await readSettings(services)).store_name.replaceAll(':', ' ');
  return { secret: secret.base32, uri: new TOTP({ issuer, label: user.email, secret }).toString() };
}

/** Returns the recovery codes, which are never shown again. */
export async function finishEnrolment(
  services: Services,
  { user, tokenHash }: Caller,
  code: string,
): Promise<string[]> {
  const begun = await readAuthenticator(services, user.id);
  if (!begun || begun.enabled)
    throw new ApiError('stale_edit', 'No set-up is under way. Please start over.');
  await spendCode(services, user.id, begun, code);

  const { codes, hashes } = newRecoveryCodes();
  await services.db.run('enable_authenticator', {
    p_user_id: user.id,
    p_sealed_secret: begun.sealedSecret,
    p_recovery_hashes: hashes,
    p_token_hash: tokenHash,
  });
  return codes;
}
