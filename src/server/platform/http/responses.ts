import type { Failure, Success } from '#domain/api/envelope.ts';
import { errorStatuses } from '#domain/api/errors.ts';
import type { ApiError } from '../api-error.ts';
import type { Reply } from './handlers.ts';

/** Long enough to absorb a crowd, short enough that a price change shows almost at once. */
const SHARED_HEADERS = {
  'Cache-Control': 'public, max-age=0, must-revalidate',
  'Netlify-CDN-Cache-Control': 'public, durable, max-age=10',
  'Netlify-Vary': 'query=since',
};

/** Headers from `netlify.toml` and `_headers` do not reach a function's replies. */
const SECURITY_HEADERS = {
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export function successResponse(reply: Reply<unknown>): Response {
  const body: Success<unknown> = {
    success: true,
    message: reply.message ?? 'OK',
    data: reply.data,
  };
  const headers = new Headers(reply.shared && SHARED_HEADERS);
  for (const cookie of reply.cookies ?? []) headers.append('Set-Cookie', cookie);
  return Response.json(body, { status: reply.status ?? 200, headers });
}

export function failureResponse(error: ApiError, requestId: string): Response {
  const { code, message, fields, findings, retryAfterSeconds } = error;
  const body: Failure = {
    success: false,
    message,
    code,
    requestId,
    ...(fields && { fields }),
    ...(findings && { findings }),
    ...(code === 'verification_required' && { requiresVerification: true }),
  };
  const headers = new Headers();
  if (retryAfterSeconds !== undefined) headers.set('Retry-After', String(retryAfterSeconds));
  return Response.json(body, { status: errorStatuses[code], headers });
}

export function redirect(location: string, cacheControl?: string): Response {
  const headers = { Location: location, ...(cacheControl && { 'Cache-Control': cacheControl }) };
  return new Response(null, { status: 302, headers });
}

export function wantsJson(request: Request): boolean {
  return request.headers.get('Accept')?.includes('application/json') ?? false;
}

/** A reply is private unless it says otherwise. */
export function withStandardHeaders(response: Response, requestId: string): Response {
  const { headers } = response;
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) headers.set(name, value);
  if (!headers.has('Cache-Control')) headers.set('Cache-Control', 'private, no-store');
  headers.set('X-Request-Id', requestId);
  return response;
}

/** `fileName` must be one that the server made up, since it goes into a header as it is. */
export function attachment(fileName: string, type: string, content: string | Uint8Array): Response {
  return new Response(typeof content === 'string' ? content : Uint8Array.from(content), {
    headers: { 'Content-Type': type, 'Content-Disposition': `attachment; filename="${fileName}"` },
  });
}
