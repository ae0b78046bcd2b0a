import { ApiError } from '../../platform/api-error.ts';
import { countAttempt, HOURS } from '../../platform/rate-limits.ts';
import { hashToken, randomToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';
import { mailedLinkLimits } from './limits.ts';
import { type Link, type LinkPurpose, type NewLink, readLink, spendLink } from './repository.ts';

export const LINK_HOURS: Record<LinkPurpose, number> = {
  verify: 24,
  reset: 1,
  change_email: 24,
  invite: 72,
};

const REFUSALS: Record<LinkPurpose, string> = {
  verify: 'This verification link is invalid or has expired.',
  reset: 'Invalid or expired reset token',
  change_email: 'This confirmation link is invalid or has expired.',
  invite: 'This invitation is invalid or has expired.',
};

export function badLink(purpose: LinkPurpose): ApiError {
  return new ApiError('invalid_token', REFUSALS[purpose]);
}

/** The token itself exists only sealed, in the outbox, until its mail is sent. */
export function newLink({ secrets }: Services, purpose: LinkPurpose): NewLink {
  const token = randomToken();
  return {
    hash: hashToken(token),
    sealed: secrets.seal('mailed link', token),
    seconds: LINK_HOURS[purpose] * HOURS,
  };
}

/** Does the same work, and says the same, whether or not the address has an account. */
export async function requestLink(
  services: Services,
  purpose: 'verify' | 'reset',
  email: string,
  ip: string,
): Promise<void> {
  await countAttempt(services, mailedLinkLimits(email, ip));
  const args = { p_email: email, p_purpose: purpose, p_link: newLink(services, purpose) };
  await services.db.run('request_link', args);
}

export async function usableLink(
  { db }: Services,
  token: string,
  purpose: LinkPurpose,
): Promise<Link> {
  const link = await readLink(db, token, purpose);
  if (!link?.usable) throw badLink(purpose);
  return link;
}

/** Spends the link first, so that it works once; gives it back if what it allows then fails. */
export async function useLink(
  { db }: Services,
  token: string,
  purpose: LinkPurpose,
  action: () => Promise<void>,
): Promise<void> {
  if (!(await spendLink(db, token))) throw badLink(purpose);
  try {
    await action();
  } catch (error) {
    await db.run('restore_link', { p_token_hash: hashToken(token) });
    throw error;
  }
}
