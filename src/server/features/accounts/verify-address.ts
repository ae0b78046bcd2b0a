import { hashToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';
import { badLink, useLink } from './links.ts';
import { readLink } from './repository.ts';
import { type OpenedSession, openSession, requirePassword } from './sessions.ts';

/** The link proves the mailbox. One of these shows that its owner also chose the password. */
export interface Proof {
  browserMark?: string | null;
  password?: string | undefined;
  newPassword?: string | undefined;
}

export type Verification = OpenedSession | 'already verified' | 'needs password';

export async function verifyAddress(
  services: Services,
  token: string,
  { browserMark, password, newPassword }: Proof,
  ip: string,
): Promise<Verification> {
  const { auth, db } = services;
  const link = await readLink(db, token, 'verify');
  if (link?.addressVerified) return 'already verified';
  if (!link?.usable) throw badLink('verify');

  if (newPassword === undefined) {
    if (password !== undefined) {
      const refusal = { field: 'password', message: 'That is not the password for this account' };
      await requirePassword(services, { email: link.email, password, ip }, refusal);
    } else if (!browserMark || hashToken(browserMark) !== link.registrationHash) {
      return 'needs password';
    }
  }

  await useLink(services, token, 'verify', async () => {
    const account = { p_user_id: link.userId };
    if (newPassword === undefined) return db.run('prove_address', account);
    await auth.setPassword(link.userId, newPassword);
    await db.run('reclaim_account', account);
  });
  return openSession(services, await auth.signInAs(link.email, ip));
}
