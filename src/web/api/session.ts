import { useStore } from '@nanostores/react';
import { onMount } from 'nanostores';
import { readToken, TOKEN_KEY } from './access-token.ts';
import {
  $auth,
  AUTHENTICATION_FAILED,
  type AuthState,
  dropSession,
  eraseSession,
  publishAuth,
  readCachedUser,
  storeUser,
  UNINITIALISED,
  USER_KEY,
} from './auth-state.ts';
import { api } from './client.ts';

export { $auth, startSession } from './auth-state.ts';

const RECHECK_INTERVAL_MS = 5 * 60_000;

/** Reads the user from the server again. It never rejects: trouble shows in `$auth.error`. */
export async function refreshUser(): Promise<void> {
  if (!readToken()) return;
  const cached = readCachedUser();
  // Someone may sign out, sign in or save the profile while the reply is on its way.
  const isOvertaken = () =>
    !readToken() || JSON.stringify(readCachedUser()) !== JSON.stringify(cached);
  try {
    const user = await api('GET /auth/profile');
    if (!isOvertaken()) storeUser(user);
  } catch {
    if (isOvertaken()) return;
    if (cached) publishAuth('Failed to refresh user data');
    else dropSession(AUTHENTICATION_FAILED);
  }
}

/** Forgets the session in this browser, and leaves the page. */
export function leaveSession(destination = '/'): void {
  eraseSession();
  // Were this "signed out", a guarded page would race us to the sign-in form.
  $auth.set(UNINITIALISED);
  location.assign(destination);
}

/** Someone leaving a shared computer must be signed out there even if the server is down. */
async function tellServerOfSignOut(): Promise<void> {
  await api('POST /auth/logout').catch(() => undefined);
}

export async function signOut(destination = '/'): Promise<void> {
  await tellServerOfSignOut();
  leaveSession(destination);
}

/** Signs out without leaving the page, which must be a public one. */
export async function signOutInPlace(): Promise<void> {
  if (!readToken()) return;
  await tellServerOfSignOut();
  eraseSession();
  publishAuth();
}

export function loginPath(returnTo: string): string {
  return returnTo === '/' ? '/login' : `/login?returnTo=${encodeURIComponent(returnTo)}`;
}

/** Uninitialised on the server and while hydrating, so that both draw the same. */
export function useAuth(): AuthState {
  return useStore($auth, { ssr: () => UNINITIALISED });
}

onMount($auth, () => {
  if (typeof window === 'undefined') return;

  const followOtherTabs = ({ key }: StorageEvent) => {
    if (key !== null && key !== TOKEN_KEY && key !== USER_KEY) return;
    publishAuth();
    if (!readCachedUser()) void refreshUser();
  };
  const catchUpAfterBack = ({ persisted }: PageTransitionEvent) => {
    if (persisted) publishAuth();
  };

  publishAuth();
  void refreshUser();
  const recheck = setInterval(() => void refreshUser(), RECHECK_INTERVAL_MS);
  addEventListener('storage', followOtherTabs);
  addEventListener('pageshow', catchUpAfterBack);

  return () => {
    clearInterval(recheck);
    removeEventListener('storage', followOtherTabs);
    removeEventListener('pageshow', catchUpAfterBack);
  };
});
