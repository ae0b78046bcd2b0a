import { atom } from 'nanostores';
import type { Session, User } from '#domain/accounts/user.ts';
import { readToken, writeToken } from './access-token.ts';
import { readLocal, writeLocal } from './local-store.ts';

export const USER_KEY = 'userData';
export const AUTHENTICATION_FAILED = 'Authentication failed. Please log in again.';

export interface AuthState {
  user: User | null;
  isAuthenticated: boolean;
  isLoading: boolean;
  error: string | null;
  initialized: boolean;
}

export const UNINITIALISED: AuthState = {
  user: null,
  isAuthenticated: false,
  isLoading: true,
  error: null,
  initialized: false,
};

export const $auth = atom(UNINITIALISED);

/** The copy that lets a page draw before the server answers. A corrupt one reads as absent. */
export function readCachedUser(): User | null {
  try {
    const user = JSON.parse(readLocal(USER_KEY) ?? '') as User;
    const essentials = [user.id, user.username, user.email, user.role];
    return essentials.every((value) => typeof value === 'string') ? user : null;
  } catch {
    return null;
  }
}

/** Brings `$auth` in line with storage. A token without a user stays loading. */
export function publishAuth(error: string | null = null): void {
  const token = readToken();
  const user = token ? readCachedUser() : null;
  const next =
    token && !user
      ? UNINITIALISED
      : { user, isAuthenticated: user !== null, isLoading: false, error, initialized: true };
  if (JSON.stringify(next) !== JSON.stringify($auth.value)) $auth.set(next);
}

export function storeUser(user: User): void {
  writeLocal(USER_KEY, JSON.stringify(user));
  publishAuth();
}

export function startSession({ token, user }: Session): void {
  // The user goes first, so that another tab never sees the token without it.
  writeLocal(USER_KEY, JSON.stringify(user));
  writeToken(token);
  publishAuth();
}

export function eraseSession(): void {
  writeToken(null);
  writeLocal(USER_KEY, null);
}

/** Signs out in this browser because the server no longer accepts the session. */
export function dropSession(reason: string): void {
  eraseSession();
  publishAuth(reason);
}
