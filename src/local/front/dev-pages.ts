import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { proxy } from 'hono/proxy';
import type { Pages } from './front-app.ts';
import type { UpgradeHandler } from './listener.ts';
import { findRedirect, redirectReply, withoutTrailingSlash, type Redirect } from './redirects.ts';

/** Passes pages and the hot-reload socket to Astro's dev server, adding netlify.toml's rules. */
export function devPages(
  astroPort: number,
  rules: Redirect[],
): { pages: Pages; upgrade: UpgradeHandler } {
  const askAstro = ({ method, headers }: Request, address: string): Promise<Response> =>
    proxy(`http://127.0.0.1:${astroPort}${address}`, {
      method,
      headers: new Headers(headers),
      redirect: 'manual',
    });

  return {
    async pages(request) {
      const url = new URL(request.url);
      const rule = findRedirect(rules, url);
      if (!rule?.force) {
        const page = await askAstro(request, withoutTrailingSlash(url.pathname) + url.search);
        if (!rule || page.status !== 404) return page;
        await page.body?.cancel();
      }
      return redirectReply(rule, url) ?? askAstro(request, rule.to.replace(/\.html$/, ''));
    },

    upgrade(request, socket, head) {
      const headers = Object.entries(request.headers).map(
        ([name, value]) => `${name}: ${String(value)}\r\n`,
      );
      const astro = connect(astroPort, '127.0.0.1');
      astro.write(`GET ${request.url ?? '/'} HTTP/1.1\r\n${headers.join('')}\r\n`);
      astro.write(head);
      // Either side may hang up at any time, and the browser reconnects by itself.
      pipeline(socket, astro, socket, () => undefined);
    },
  };
}
