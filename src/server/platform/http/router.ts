import { TrieRouter } from 'hono/router/trie-router';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { ApiError } from '../api-error.ts';
import { isStorable } from './validate.ts';

export interface Route {
  id: string;
  endpoint: Endpoint;
}

export type Match =
  { route: Route; params: Record<string, string> } | { route: null; allowedMethods: string[] };

const METHODS = ['GET', 'POST', 'PUT', 'DELETE'];

function decodeParam(raw: string): string {
  try {
    const value = decodeURIComponent(raw);
    if (isStorable(value)) return value;
  } catch {
    // Falls through to the same refusal.
  }
  throw new ApiError('invalid_input', 'The address is not validly encoded.');
}

/** Finds the endpoint for a method and a path under `/api`. */
export function createRouter(
  table: Record<string, Endpoint>,
): (method: string, path: string) => Match {
  const router = new TrieRouter<Route>();
  const paramCount = (id: string) => id.split('{').length;
  // The first match wins, and `/scripts/categories` must win over `/scripts/{id}`.
  const entries = Object.entries(table).toSorted(([a], [b]) => paramCount(a) - paramCount(b));
  for (const [id, endpoint] of entries) {
    const [method = '', path = ''] = id.split(' ');
    router.add(method, `/api${path.replace(/\{(\w+)\}/g, ':$1')}`, { id, endpoint });
  }

  return (method, path) => {
    const find = (verb: string) => router.match(verb, path.replace(/\/$/, ''))[0][0];
    const found = find(method === 'HEAD' ? 'GET' : method);
    if (!found) return { route: null, allowedMethods: METHODS.filter(find) };
    const [route, params] = found;
    const decoded = Object.entries(params).map(
      ([name, raw]) => [name, decodeParam(String(raw))] as const,
    );
    return { route, params: Object.fromEntries(decoded) };
  };
}
