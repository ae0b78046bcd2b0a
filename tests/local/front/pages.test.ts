import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { imageCdn } from '#local/front/image-cdn.ts';
import { readRedirects } from '#local/front/redirects.ts';
import { staticPages } from '#local/front/static-pages.ts';
import { installBuild } from '#local/site/built-site.ts';
import { serve } from './serve.ts';

const folder = mkdtempSync(join(tmpdir(), 'front-'));
const picture = await sharp({ create: { width: 400, height: 200, channels: 3, background: 'red' } })
  .png()
  .toBuffer();
const script = 'console.log(1);'.repeat(200);
const namedPages = [
  'index',
  'about',
  '404',
  'packages',
  'packages/garage',
  'admin',
  'verify-email',
  'shell/package',
  'shell/purchase',
  'shell/reset-password',
];

for (const [name, content] of Object.entries({
  ...Object.fromEntries(namedPages.map((page) => [`${page}.html`, page])),
  '_astro/app.js': script,
  'logo.png': picture,
  _headers: '/*\n  X-Frame-Options: DENY\n\n/_astro/*\n  Cache-Control: immutable\n',
})) {
  mkdirSync(dirname(join(folder, 'dist', name)), { recursive: true });
  writeFileSync(join(folder, 'dist', name), content);
}
writeFileSync(join(folder, 'secret.txt'), 'secret');

const storageRequests: string[] = [];
const storage = await serve({
  async pages(request) {
    storageRequests.push(request.url);
    return new Response(picture);
  },
});
const site = await installBuild(folder, join(folder, 'dist'), 'fingerprint');
const pages = staticPages(() => site, readRedirects('.'));
const front = await serve({
  pages,
  images: imageCdn({ pages, supabaseUrl: storage.url, cacheDir: join(folder, 'cache') }),
  inbox: { handle: async () => new Response('inbox') },
});

afterAll(() => {
  front.close();
  storage.close();
  rmSync(folder, { recursive: true });
});

describe('pages', () => {
  test.each([
    ['/', 200, 'index'],
    ['/about', 200, 'about'],
    ['/about/', 200, 'about'],
    ['/packages', 200, 'packages'],
    ['/packages/', 200, 'packages'],
    ['/packages/garage?from=home', 200, 'packages/garage'],
    ['/packages/not-built-yet', 200, 'shell/package'],
    ['/purchases/1', 200, 'shell/purchase'],
    ['/reset-password/token', 200, 'shell/reset-password'],
    ['/account/verify/token', 200, 'verify-email'],
    ['/admin/scripts/new', 200, 'admin'],
    ['/administrator', 404, '404'],
    ['/_headers', 404, '404'],
    ['/%E0%A4%A', 404, '404'],
    ['/..%2f..%2fsecret.txt', 404, '404'],
  ])('%s answers %i with the page %s, under the site headers', async (path, status, page) => {
    const reply = await fetch(front.url + path);
    expect([reply.status, await reply.text()]).toEqual([status, page]);
    expect(reply.headers.get('x-frame-options')).toBe('DENY');
  });

  test.each(['br', 'gzip', 'identity'])('a script is sent as %s on request', async (encoding) => {
    const headers = { 'accept-encoding': encoding };
    const reply = await fetch(`${front.url}/_astro/app.js`, { headers });
    expect(reply.headers.get('content-encoding') ?? 'identity').toBe(encoding);
    expect(await reply.text()).toBe(script);
  });

  test('hashed assets are cached for good, but a missing one is not', async () => {
    const caching = async (path: string) =>
      (await fetch(front.url + path)).headers.get('cache-control');
    expect(await caching('/_astro/app.js')).toBe('immutable');
    expect(await caching('/_astro/missing.js')).toContain('must-revalidate');
  });

  test('a page that the browser already has is not sent again', async () => {
    const etag = (await fetch(`${front.url}/about`)).headers.get('etag') ?? '';
    const headers = { 'if-none-match': etag };
    expect((await fetch(`${front.url}/about`, { headers })).status).toBe(304);
    expect((await fetch(front.url, { headers })).status).toBe(200);
  });

  test('the inbox answers only under a loopback name', async () => {
    const status = (host: string) =>
      new Promise((resolve) => {
        get(`${front.url}/__local/mail`, { headers: { host } }, (reply) =>
          resolve(reply.resume().statusCode),
        );
      });
    expect([await status('localhost'), await status('example.com')]).toEqual([200, 403]);
  });
});

describe('pictures', () => {
  const media = `${storage.url}/storage/v1/object/public/media`;
  const resize = (query: Record<string, string>) =>
    fetch(`${front.url}/.netlify/images?${new URLSearchParams(query)}`);

  test.each(['/logo.png', `${media}/cover.png`])('%s is resized and converted', async (url) => {
    const reply = await resize({ url, w: '100', fm: 'webp', q: '60' });
    const metadata = await sharp(await reply.bytes()).metadata();
    expect(metadata).toMatchObject({ format: 'webp', width: 100, height: 50 });
  });

  test('a picture is fetched from Storage once', async () => {
    const url = `${media}/once.png`;
    await resize({ url, w: '50' });
    expect((await resize({ url, w: '50' })).status).toBe(200);
    expect(storageRequests.filter((address) => address === url)).toHaveLength(1);
  });

  test.each([
    `${storage.url}/storage/v1/object/public/files/a.png`,
    `${media}/../files/a.png`,
    `${media}/..%2Ffiles/a.png`,
  ])('%s is outside the media bucket, and is never fetched', async (url) => {
    const before = storageRequests.length;
    expect((await resize({ url })).status).toBe(400);
    expect(storageRequests).toHaveLength(before);
  });

  test.each([
    [{ url: '/logo.png', w: '100000' }, 400],
    [{ url: '/logo.png', fm: 'exe' }, 400],
    [{ url: '/missing.png' }, 404],
    [{ url: '/about' }, 415],
  ])('%o is refused with %i', async (query, status) => {
    expect((await resize(query)).status).toBe(status);
  });
});
