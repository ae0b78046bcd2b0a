import { readLocal, writeLocal } from './local-store.ts';

export const TOKEN_KEY = 'authToken';
const RENEW_AHEAD_MS = 60_000;

/** How far this device's clock is ahead of the server's, learnt from each new token. */
let clockLead = 0;

/** A time claim in epoch milliseconds, or NaN when the token does not state it. */
function timeClaim(token: string, name: 'iat' | 'exp'): number {
  try {
    const payload = (token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    return Number((JSON.parse(atob(payload)) as Record<string, unknown>)[name]) * 1000;
  } catch {
    return NaN;
  }
}

export function readToken(): string | null {
  const token = readLocal(TOKEN_KEY);
  // Anything else could not be sent in a header.
  return token && /^[!-~]+$/.test(token) ? token : null;
}

export function writeToken(token: string | null): void {
  if (token) clockLead = Date.now() - timeClaim(token, 'iat') || 0;
  writeLocal(TOKEN_KEY, token);
}

export function expiresSoon(token: string): boolean {
  return timeClaim(token, 'exp') + clockLead - Date.now() < RENEW_AHEAD_MS;
}
