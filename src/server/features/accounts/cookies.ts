import { parse, serialize } from 'hono/utils/cookie';
import * as z from 'zod/mini';
import { HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';

const SESSION = 'scriptyard_session';
const REGISTRATION = 'scriptyard_registration';
const REMEMBERED_SECONDS = 30 * 24 * HOURS;

const sessionCookieValue = z.object({
  sessionId: z.uuid(),
  refreshToken: z.string(),
  remember: z.boolean(),
});

export type SessionCookie = z.output<typeof sessionCookieValue>;

function cookie({ config }: Services, name: string, value: string, maxAge?: number): string {
  return serialize(name, value, {
    path: '/api',
    httpOnly: true,
    sameSite: 'Strict',
    secure: config.siteUrl.startsWith('https:'),
    ...(maxAge !== undefined && { maxAge }),
  });
}

function read(request: Request, name: string): string | null {
  return parse(request.headers.get('Cookie') ?? '', name)[name] ?? null;
}

/** Sealed, because the bare refresh token would work against Supabase Auth directly. */
export function sessionCookie(services: Services, value: SessionCookie): string {
  const sealed = services.secrets.seal('session cookie', JSON.stringify(value));
  return cookie(services, SESSION, sealed, value.remember ? REMEMBERED_SECONDS : undefined);
}

export function readSessionCookie({ secrets }: Services, request: Request): SessionCookie | null {
  const text = secrets.unseal('session cookie', read(request, SESSION) ?? '');
  return text === null ? null : (sessionCookieValue.safeParse(JSON.parse(text)).data ?? null);
}

export function clearedSessionCookie(services: Services): string {
  return cookie(services, SESSION, '', 0);
}

/** Marks the browser that registered, where the mailed link may sign in without a password. */
export function registrationCookie(services: Services, mark: string): string {
  return cookie(services, REGISTRATION, mark, 24 * HOURS);
}

export function readRegistrationCookie(request: Request): string | null {
  const mark = read(request, REGISTRATION);
  return mark !== null && /^[\w-]{43}$/.test(mark) ? mark : null;
}
