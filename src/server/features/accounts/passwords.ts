import type { Caller } from '../../platform/http/handlers.ts';
import type { Services } from '../../platform/services.ts';
import { usableLink, useLink } from './links.ts';
import { type OpenedSession, openSession, requirePassword } from './sessions.ts';

interface PasswordChange {
  current: string;
  next: string;
  ip: string;
  remember: boolean;
}

/** Following the link also proves the address, and ends whatever access anyone had before. */
export async function resetPassword(
  services: Services,
  token: string,
  password: string,
): Promise<void> {
  const { userId } = await usableLink(services, token, 'reset');
  await useLink(services, token, 'reset', async () => {
    await services.auth.setPassword(userId, password);
    await services.db.run('reclaim_account', { p_user_id: userId });
  });
}

export async function changePassword(
  services: Services,
  { user, tokenHash, tokenExpiresAt, hasSecondFactor }: Caller,
  { current, next, ip, remember }: PasswordChange,
): Promise<OpenedSession> {
  const refusal = { field: 'current_password', message: 'Current password is incorrect' };
  await requirePassword(services, { email: user.email, password: current, ip }, refusal);
  await services.auth.setPassword(user.id, next);
  await services.db.run('note_password_change', { p_user_id: user.id });

  // Every session has ended. The caller's token moves to a new one, so that it goes on working.
  const keep = [{ token_hash: tokenHash, expires_at: tokenExpiresAt }];
  const options = { remember, keep, showsSecondFactor: () => hasSecondFactor };
  return openSession(services, await services.auth.signInAs(user.email, ip), options);
}
