import type { Session } from '#domain/accounts/user.ts';
import type { AuthSession } from '../../adapters/supabase/auth.ts';
import { ApiError, fieldError } from '../../platform/api-error.ts';
import { bearerToken, sessionEnded } from '../../platform/http/guard.ts';
import { countAttempt } from '../../platform/rate-limits.ts';
import { hashToken } from '../../platform/secrets.ts';
import type { Services } from '../../platform/services.ts';
import { checkSecondFactor } from '../two-factor/codes.ts';
import { readSessionCookie, sessionCookie } from './cookies.ts';
import { passwordLimits } from './limits.ts';
import { type KeptToken, recordRenewal, recordSession } from './repository.ts';

export interface OpenedSession {
  session: Session;
  cookie: string;
}

interface Credentials {
  email: string;
  password: string;
  ip: string;
}

interface SessionOptions {
  remember?: boolean | undefined;
  /** Tokens of an ended session that are to go on working under this one. */
  keep?: KeptToken[];
  showsSecondFactor?: () => boolean | Promise<boolean>;
}

function wrongCredentials(): ApiError {
  return new ApiError('invalid_credentials', 'Invalid email or password');
}

function cookieFor(services: Services, session: AuthSession, remember: boolean): string {
  const { id: sessionId, refreshToken } = session;
  return sessionCookie(services, { sessionId, refreshToken, remember });
}

/** Makes a Supabase session one that the API accepts, unless the account may not sign in. */
export async function openSession(
  services: Services,
  opened: AuthSession,
  { remember = false, keep = [], showsSecondFactor }: SessionOptions = {},
): Promise<OpenedSession> {
  try {
    const secondFactor = (await showsSecondFactor?.()) ?? false;
    const user = await recordSession(services.db, opened, keep, secondFactor);
    if (!user) throw wrongCredentials();
    const session = { token: opened.accessToken, user };
    return { session, cookie: cookieFor(services, opened, remember) };
  } catch (error) {
    await services.auth.signOut(opened.accessToken);
    throw error;
  }
}

/** Every check of a password comes through here, so each is throttled. Only failures count. */
async function tryPassword(
  services: Services,
  { email, password, ip }: Credentials,
): Promise<AuthSession | null> {
  const uncount = await countAttempt(services, passwordLimits(email, ip));
  const session = await services.auth.signIn(email, password, ip);
  if (session) await uncount();
  return session;
}

export async function logIn(
  services: Services,
  {
    remember,
    code,
    ...credentials
  }: Credentials & { remember?: boolean | undefined; code?: string | undefined },
): Promise<OpenedSession> {
  const session = await tryPassword(services, credentials);
  if (!session) throw wrongCredentials();
  const showsSecondFactor = () => checkSecondFactor(services, session.userId, code);
  return openSession(services, session, { remember, showsSecondFactor });
}

/** For a step that asks for the password again; `field` is where the form shows a refusal. */
export async function requirePassword(
  services: Services,
  credentials: Credentials,
  refusal = { field: 'password', message: 'Password is incorrect' },
): Promise<void> {
  const session = await tryPassword(services, credentials);
  if (!session) throw fieldError(refusal.field, refusal.message, 'wrong_password');
  await services.auth.signOut(session.accessToken);
}

export async function renewSession(
  services: Services,
  request: Request,
  ip: string,
): Promise<OpenedSession> {
  const cookie = readSessionCookie(services, request);
  const renewed = cookie && (await services.auth.refresh(cookie.refreshToken, ip));
  const user = renewed && (await recordRenewal(services.db, renewed));
  if (!cookie || !renewed || !user) throw sessionEnded();
  const session = { token: renewed.accessToken, user };
  return { session, cookie: cookieFor(services, renewed, cookie.remember) };
}

export async function logOut(services: Services, request: Request): Promise<void> {
  const token = bearerToken(request);
  const cookie = readSessionCookie(services, request);
  await services.db.run('end_session', {
    ...(token !== null && { p_token_hash: hashToken(token) }),
    ...(cookie && { p_session_id: cookie.sessionId }),
  });
  if (token !== null) await services.auth.signOut(token);
}
