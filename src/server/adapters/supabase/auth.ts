import { setTimeout as delay } from 'node:timers/promises';
import type { AuthError, Session } from '@supabase/auth-js';
import * as z from 'zod/mini';
import { ApiError, fieldError, unavailable } from '../../platform/api-error.ts';
import type { Client } from './client.ts';

export interface AuthSession {
  id: string;
  userId: string;
  accessToken: string;
  refreshToken: string;
  expiresAt: string;
}

/** Supabase Auth, which holds passwords and sessions. It never sends mail. */
export interface Auth {
  /** The new user's id, or null if the address is taken. */
  createUser(email: string, password: string): Promise<string | null>;
  /** This ends all of the user's sessions. */
  setPassword(userId: string, password: string): Promise<void>;
  /** False if the address is taken. */
  setEmail(userId: string, email: string): Promise<boolean>;
  deleteUser(userId: string): Promise<void>;
  /** Null if the address or the password is wrong. */
  signIn(email: string, password: string, ip: string): Promise<AuthSession | null>;
  /** For someone who has proved who they are in another way. */
  signInAs(email: string, ip: string): Promise<AuthSession>;
  /** Null if the session has ended. */
  refresh(refreshToken: string, ip: string): Promise<AuthSession | null>;
  signOut(accessToken: string): Promise<void>;
}

const RENEWAL_TIME_OUT_MS = 5000;

const claims = z.object({ session_id: z.uuid() });

function toSession(session: Session | null): AuthSession {
  if (!session) throw new Error('Supabase Auth opened no session');
  // The token has come straight from Supabase, so its signature needs no check.
  const payload = Buffer.from(session.access_token.split('.')[1] ?? '', 'base64url');
  return {
    id: claims.parse(JSON.parse(payload.toString())).session_id,
    userId: session.user.id,
    accessToken: session.access_token,
    refreshToken: session.refresh_token,
    expiresAt: new Date(Date.now() + session.expires_in * 1000).toISOString(),
  };
}

function toFailure(error: AuthError): Error {
  if (error.code === 'weak_password') return fieldError('password', error.message);
  if (error.code === 'validation_failed' || error.code === 'email_address_invalid') {
    return /password/i.test(error.message)
      ? fieldError('password', error.message)
      : fieldError('email', 'Email address is invalid');
  }
  if (error.status === 429) {
    return new ApiError('rate_limited', 'Too many attempts. Please try again in a few minutes.');
  }
  return !error.status || error.status >= 500 ? unavailable(error) : error;
}

const ENDED_SESSION_CODES = new Set([
  'refresh_token_not_found',
  'refresh_token_already_used',
  'session_not_found',
  'session_expired',
  'user_not_found',
  'user_banned',
  'validation_failed',
]);

/** The SDK retries a renewal for half a minute, which is longer than a browser waits. */
async function giveUp(): Promise<never> {
  await delay(RENEWAL_TIME_OUT_MS, undefined, { ref: false });
  throw unavailable(new Error('Supabase Auth did not renew the session in time'));
}

export function createAuth(client: Client): Auth {
  // The header makes Supabase throttle the visitor, and not the function's address that all share.
  const visitorAuth = (ip: string) => client.auth({ 'Sb-Forwarded-For': ip });

  return {
    async createUser(email, password) {
      const { admin } = await client.auth();
      const { data, error } = await admin.createUser({ email, password, email_confirm: true });
      if (error?.code === 'email_exists') return null;
      if (error) throw toFailure(error);
      return data.user.id;
    },

    async setPassword(userId, password) {
      const { admin } = await client.auth();
      const { error } = await admin.updateUserById(userId, { password });
      if (error) throw toFailure(error);
    },

    async setEmail(userId, email) {
      const { admin } = await client.auth();
      const { error } = await admin.updateUserById(userId, { email, email_confirm: true });
      if (error?.code === 'email_exists') return false;
      if (error) throw toFailure(error);
      return true;
    },

    async deleteUser(userId) {
      const { admin } = await client.auth();
      const { error } = await admin.deleteUser(userId);
      if (error && error.code !== 'user_not_found') throw toFailure(error);
    },

    async signIn(email, password, ip) {
      const auth = await visitorAuth(ip);
      const { data, error } = await auth.signInWithPassword({ email, password });
      if (error?.code === 'invalid_credentials' || error?.code === 'validation_failed') return null;
      if (error) throw toFailure(error);
      return toSession(data.session);
    },

    async signInAs(email, ip) {
      const { admin } = await client.auth();
      const link = await admin.generateLink({ type: 'magiclink', email });
      if (link.error) throw toFailure(link.error);
      const auth = await visitorAuth(ip);
      const { data, error } = await auth.verifyOtp({
        type: 'magiclink',
        token_hash: link.data.properties.hashed_token,
      });
      if (error) throw toFailure(error);
      return toSession(data.session);
    },

    async refresh(refreshToken, ip) {
      const auth = await visitorAuth(ip);
      const { data, error } = await Promise.race([
        auth.refreshSession({ refresh_token: refreshToken }),
        giveUp(),
      ]);
      if (error && ENDED_SESSION_CODES.has(error.code ?? '')) return null;
      if (error) throw toFailure(error);
      return toSession(data.session);
    },

    async signOut(accessToken) {
      const { admin } = await client.auth();
      const { error } = await admin.signOut(accessToken, 'local');
      // Any other refusal means that the session is over already.
      if (error && (!error.status || error.status >= 500)) throw unavailable(error);
    },
  };
}
