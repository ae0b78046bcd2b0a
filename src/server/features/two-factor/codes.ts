import { randomBytes } from 'node:crypto';
import * as z from 'zod/mini';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import { countAttempt, HOURS, MINUTES } from '../../platform/rate-limits.ts';
import { hashToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';

const RECOVERY_CODES = 10;
/** 80 bits, which is too many to search for even with the hashes in hand. */
const RECOVERY_CODE_BYTES = 10;

const authenticator = z.object({
  sealedSecret: z.string(),
  enabled: z.boolean(),
  recoveryCodesLeft: z.int(),
});

export type Authenticator = z.output<typeof authenticator>;

export function readAuthenticator({ db }: Services, userId: string): Promise<Authenticator | null> {
  return db.ask('read_authenticator', { p_user_id: userId }, z.nullable(authenticator));
}

const tidy = (typed: string) => typed.replace(/[\s-]/g, '').toLowerCase();

export function newRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(RECOVERY_CODE_BYTES)
      .toString('hex')
      .replace(/.{5}(?!$)/g, '$&-'),
  );
  return { codes, hashes: codes.map((code) => hashToken(tidy(code))) };
}

/** The time step that a code belongs to, allowing the phone's clock to be one step off. */
async function stepOf(secret: string, token: string): Promise<number | null> {
  const { Secret, TOTP } = await import('otpauth');
  const timestamp = Date.now();
  const totp = new TOTP({ secret: Secret.fromBase32(secret) });
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

/** Takes a code from the app or a recovery code, once. Wrong ones are counted for the account. */
export async function spendCode(
  services: Services,
  userId: string,
  { sealedSecret }: Authenticator,
  typed: string,
): Promise<void> {
  const uncount = await countAttempt(services, [
    { key: `codes of ${userId}`, max: 5, seconds: 15 * MINUTES },
    { key: `codes today of ${userId}`, max: 20, seconds: 24 * HOURS },
  ]);
  const code = tidy(typed);
  const secret = services.secrets.unseal('authenticator', sealedSecret);
  const step = secret !== null && /^\d{6}$/.test(code) ? await stepOf(secret, code) : null;
  const proof = step === null ? { p_recovery_hash: hashToken(code) } : { p_step: step };
  if (!(await services.db.ask('spend_code', { p_user_id: userId, ...proof }, z.boolean()))) {
    throw fieldError('code', 'That code is wrong, or has been used already', 'wrong_code');
  }
  await uncount();
}

/** Returns whether the user has a second factor, and so has just shown it. */
export async function checkSecondFactor(
  services: Services,
  userId: string,
  code: string | undefined,
): Promise<boolean> {
  const found = await readAuthenticator(services, userId);
  if (!found?.enabled) return false;
  if (!code)
    throw new ApiError('two_factor_required', 'Enter the code from your authenticator app.');
  await spendCode(services, userId, found, code);
  return true;
}
