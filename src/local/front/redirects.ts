import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import * as z from 'zod/mini';

// Strict, so that a rule using more of Netlify than is imitated here fails and is not ignored.
const redirect = z.strictObject({
  from: z.string().check(z.regex(/^\/[^:*]*\*?$/)),
  to: z.string().check(z.startsWith('/')),
  status: z._default(z.literal([200, 301, 302, 404]), 301),
  force: z._default(z.boolean(), false),
});

export type Redirect = z.infer<typeof redirect>;

export function readRedirects(projectRoot: string): Redirect[] {
  const config = parse(readFileSync(join(projectRoot, 'netlify.toml'), 'utf8'));
  return z.array(redirect).parse(config.redirects ?? []);
}

export const withoutTrailingSlash = (path: string): string => path.replace(/(.)\/$/, '$1');

/** What a pattern's final `*` stands for: '' if it has none, and nothing if the path differs. */
export function matchPath(pattern: string, path: string): string | undefined {
  if (!pattern.endsWith('*')) return withoutTrailingSlash(pattern) === path ? '' : undefined;
  const prefix = pattern.slice(0, -1);
  return `${path}/`.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}

/** The first rule for the address, with `:splat` filled in. */
export function findRedirect(rules: Redirect[], url: URL): Redirect | undefined {
  for (const rule of rules) {
    const splat = matchPath(rule.from, withoutTrailingSlash(url.pathname));
    if (splat !== undefined) return { ...rule, to: rule.to.replace(':splat', () => splat) };
  }
  return undefined;
}

/** The reply of a rule that sends the browser elsewhere. A rewrite has none. */
export function redirectReply({ status, to }: Redirect, url: URL): Response | undefined {
  if (status !== 301 && status !== 302) return undefined;
  return new Response(null, { status, headers: { location: to + url.search } });
}
