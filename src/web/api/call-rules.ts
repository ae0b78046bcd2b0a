import type { EndpointId } from '#domain/api/endpoints.ts';
import { ApiFailure } from './api-failure.ts';

export const TIME_OUT_MS = 30_000;
export const RETRY_WAITS_MS = [1000, 2000, 4000];

export interface Call {
  id: EndpointId;
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: object;
}

/** These are the same for everyone. A token or a timestamp would keep the CDN from sharing them. */
export function isCacheable(id: EndpointId): boolean {
  return /^GET \/(store$|bundles$|catalogue\/changes$|scripts(\/|$))/.test(id);
}

/** A failed write may have taken effect, so it is repeated only under an idempotency key. */
export function isRepeatable({ id, body = {} }: Call): boolean {
  if (id.startsWith('GET ') || id.startsWith('POST /cart/')) return true;
  return 'idempotencyKey' in body && Boolean(body.idempotencyKey);
}

export function isTransient(error: unknown): boolean {
  return error instanceof ApiFailure && (error.status < 400 || error.status >= 500);
}

export function addressOf({ id, params = {}, query = {} }: Call): { method: string; url: string } {
  const [method = '', template = ''] = id.split(' ');
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(params[name] ?? ''),
  );

  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  if (!isCacheable(id)) search.set('_t', String(Date.now()));

  const queryString = search.toString();
  return { method, url: `/api${path}${queryString && `?${queryString}`}` };
}

export function headersFor(token: string | null): Record<string, string> {
  return { Accept: 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
}
