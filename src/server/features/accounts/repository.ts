import * as z from 'zod/mini';
import { user, type User } from '#domain/accounts/user.ts';
import type { AuthSession } from '../../adapters/supabase/auth.ts';
import type { Database } from '../../adapters/supabase/database.ts';
import { hashToken } from '../../platform/secrets.ts';

export const linkPurposes = ['verify', 'reset', 'change_email', 'invite'] as const;
export type LinkPurpose = (typeof linkPurposes)[number];

export type NewLink = { hash: string; sealed: string; seconds: number };
export type KeptToken = { token_hash: string; expires_at: string };
export type ProfileChanges = Partial<
  Pick<User, 'username' | 'email' | 'first_name' | 'last_name' | 'profile_image'>
>;

const registrationState = z.object({
  requireVerification: z.boolean(),
  addressInUse: z.boolean(),
  replaces: z.nullable(z.uuid()),
  usernameTaken: z.boolean(),
});

const link = z.object({
  userId: z.uuid(),
  email: z.string(),
  accountEmail: z.string(),
  usable: z.boolean(),
  addressVerified: z.boolean(),
  registrationHash: z.nullable(z.string()),
});

export type Link = z.output<typeof link>;

export function readRegistrationState(
  db: Database,
  email: string,
  username: string,
): Promise<z.output<typeof registrationState>> {
  return db.ask('registration_state', { p_email: email, p_username: username }, registrationState);
}

export function readLink(db: Database, token: string, purpose: LinkPurpose): Promise<Link | null> {
  const args = { p_token_hash: hashToken(token), p_purpose: purpose };
  return db.ask('read_link', args, z.nullable(link));
}

export function spendLink(db: Database, token: string): Promise<boolean> {
  return db.ask('spend_link', { p_token_hash: hashToken(token) }, z.boolean());
}

export function recordSession(
  db: Database,
  session: AuthSession,
  keptTokens: KeptToken[],
  secondFactor: boolean,
): Promise<User | null> {
  const token = { token_hash: hashToken(session.accessToken), expires_at: session.expiresAt };
  const args = {
    p_session_id: session.id,
    p_user_id: session.userId,
    p_second_factor: secondFactor,
    p_tokens: [token, ...keptTokens.filter((kept) => kept.token_hash !== token.token_hash)],
  };
  return db.ask('open_session', args, z.nullable(user));
}

export function recordRenewal(db: Database, session: AuthSession): Promise<User | null> {
  const args = {
    p_session_id: session.id,
    p_token_hash: hashToken(session.accessToken),
    p_expires_at: session.expiresAt,
  };
  return db.ask('renew_session', args, z.nullable(user));
}

export function saveProfile(
  db: Database,
  userId: string,
  changes: ProfileChanges,
  addressLink?: NewLink,
): Promise<User> {
  const args = { p_user_id: userId, p_changes: changes, p_link: addressLink ?? null };
  return db.ask('update_profile', args, user);
}
