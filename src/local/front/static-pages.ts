import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { unescape } from 'node:querystring';
import { getMimeType } from 'hono/utils/mime';
import type { BuiltSite } from '../site/built-site.ts';
import { compress, negotiateEncoding, type Bytes, type Encoding } from './compression.ts';
import type { Pages } from './front-app.ts';
import { headersFor } from './header-rules.ts';
import { findRedirect, redirectReply, withoutTrailingSlash, type Redirect } from './redirects.ts';

const REVALIDATE = 'public, max-age=0, must-revalidate';

interface LoadedFile extends Partial<Record<Encoding, Bytes>> {
  body: Bytes;
  etag: string;
}

/** A build never changes, so its files are read and compressed once, and go when it does. */
const loadedFiles = new WeakMap<BuiltSite, Map<string, LoadedFile>>();

async function load(site: BuiltSite, file: string): Promise<LoadedFile> {
  const files = loadedFiles.get(site) ?? new Map<string, LoadedFile>();
  loadedFiles.set(site, files);
  let loaded = files.get(file);
  if (!loaded) {
    const body = await readFile(file);
    loaded = { body, etag: `W/"${hash('sha1', body, 'base64url')}"` };
    files.set(file, loaded);
  }
  return loaded;
}

/** Netlify's pretty URLs: /about is about.html, or else about/index.html. */
function findFile({ files }: BuiltSite, address: string): string | undefined {
  const path = unescape(address).replace(/\/$/, '');
  return files.get(path) ?? files.get(`${path}.html`) ?? files.get(`${path}/index.html`);
}

async function send(
  request: Request,
  site: BuiltSite,
  file: string,
  status: number,
): Promise<Response> {
  const loaded = await load(site, file);
  const headers = headersFor(site.headers, withoutTrailingSlash(new URL(request.url).pathname));
  headers.set('content-type', getMimeType(file) ?? 'application/octet-stream');
  if (status !== 200 || !headers.has('cache-control')) headers.set('cache-control', REVALIDATE);
  if (status === 200) {
    headers.set('etag', loaded.etag);
    if (request.headers.get('if-none-match')?.includes(loaded.etag)) {
      return new Response(null, { status: 304, headers });
    }
  }
  const encoding = negotiateEncoding(request, loaded.body, headers);
  const body = encoding
    ? (loaded[encoding] ??= await compress(loaded.body, encoding))
    : loaded.body;
  headers.set('content-length', String(body.length));
  return new Response(body, { status, headers });
}

/** Serves the current build as Netlify would. */
export function staticPages(currentSite: () => BuiltSite, rules: Redirect[]): Pages {
  return async (request) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return new Response('Method not allowed.', { status: 405, headers: { allow: 'GET, HEAD' } });
    }
    const site = currentSite();
    const url = new URL(request.url);
    const file = findFile(site, url.pathname);
    const rule = findRedirect(rules, url);
    if (file && !rule?.force) return send(request, site, file, 200);

    if (rule) {
      const redirect = redirectReply(rule, url);
      if (redirect) return redirect;
      const target = findFile(site, rule.to);
      if (target) return send(request, site, target, rule.status);
    }
    const notFound = findFile(site, '/404.html');
    return notFound
      ? send(request, site, notFound, 404)
      : new Response('Not found.', { status: 404 });
  };
}
