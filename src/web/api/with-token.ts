import type { Session } from '#domain/accounts/user.ts';
import { expiresSoon, readToken } from './access-token.ts';
import { ApiFailure, failedWith, type FailureCode } from './api-failure.ts';
import { AUTHENTICATION_FAILED, dropSession, startSession } from './auth-state.ts';
import { sendCall } from './send-call.ts';

let renewal: Promise<void> | undefined;

function signOutFor(refusal: ApiFailure): void {
  dropSession(refusal.code === 'account_blocked' ? refusal.message : AUTHENTICATION_FAILED);
}

async function replaceToken(stale: string): Promise<void> {
  // Another tab may renew the session, or end it, before or during the call.
  const isCurrent = () => readToken() === stale;
  if (!isCurrent()) return;
  try {
    const { data } = await sendCall<Session>({ id: 'POST /auth/refresh' }, null);
    if (isCurrent()) startSession(data);
  } catch (error) {
    const refused = error instanceof ApiFailure && [401, 403].includes(error.status);
    if (!refused) throw error;
    if (isCurrent()) signOutFor(error);
  }
}

/** Each renewal spends the cookie, so tabs take turns. Only secure origins have Web Locks. */
function renewToken(stale: string): Promise<void> {
  const replace = () => replaceToken(stale);
  renewal ??= (
    'locks' in navigator ? navigator.locks.request('session-renewal', replace) : replace()
  ).finally(() => {
    renewal = undefined;
  });
  return renewal;
}

type Send<Result> = (token: string | null) => Promise<Result>;

/** Sends with the stored token, and signs out if the reply has one of the given codes. */
async function sendOrSignOut<Result>(send: Send<Result>, fatal: FailureCode[]): Promise<Result> {
  const token = readToken();
  try {
    return await send(token);
  } catch (error) {
    if (token && token === readToken() && failedWith(error, ...fatal)) signOutFor(error);
    throw error;
  }
}

/** Runs a request with a live token, renewing it silently. Signs out if the session is over. */
export async function withToken<Result>(send: Send<Result>): Promise<Result> {
  const stored = readToken();
  if (stored && expiresSoon(stored)) {
    // If this fails the token may still be good, and the request itself reports any trouble.
    await renewToken(stored).catch(() => undefined);
  }

  const token = readToken();
  try {
    return await sendOrSignOut(send, ['account_blocked']);
  } catch (error) {
    if (!token || !failedWith(error, 'unauthenticated')) throw error;
    await renewToken(token);
    if (!readToken()) throw error;
    return sendOrSignOut(send, ['account_blocked', 'unauthenticated']);
  }
}
