import { hash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { buildHookPath } from '#local/front/front-app.ts';
import { staticPages } from '#local/front/static-pages.ts';
import { openPublisher } from '#local/site/publisher.ts';
import { HOOK_TOKEN, serve } from '../front/serve.ts';

// A one-page Astro project with the store's own headers integration: it builds in seconds.
const folder = mkdtempSync(join(tmpdir(), 'rebuilds-'));
const root = join(folder, 'project');
mkdirSync(join(root, 'src/pages'), { recursive: true });
symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
writeFileSync(
  join(root, 'astro.config.mjs'),
  `import { responseHeaders } from ${JSON.stringify(resolve('src/integrations/response-headers.ts'))};
  export default {
    build: { inlineStylesheets: 'never' },
    integrations: [responseHeaders({ supabaseUrl: 'https://shop.supabase.co' })],
  };`,
);

const writePage = (source: string) => writeFileSync(join(root, 'src/pages/index.astro'), source);
const pageIn = (colour: string) =>
  `<h1 title="<script>text()</script>">${colour}</h1><script is:inline>run()</script>
  <style>h1 { color: ${colour} }</style>`;

let lines: string[] = [];
let revision = 0;
let isBeingEdited = false;
const options = {
  root,
  dir: join(folder, 'site'),
  env: { ASTRO_TELEMETRY_DISABLED: '1' },
  readRevision: async () => String(isBeingEdited ? ++revision : revision),
  report: (line: string) => lines.push(line),
};

writePage(pageIn('red'));
const publisher = await openPublisher(options);
const front = await serve({
  pages: staticPages(publisher.current, []),
  rebuild: publisher.rebuild,
});

const callHook = (token = HOOK_TOKEN) =>
  fetch(front.url + buildHookPath(token), { method: 'POST' });
const homePage = async () => (await fetch(front.url)).text();
const count = (start: string) => lines.filter((line) => line.startsWith(start)).length;
const waitFor = (check: () => void) => vi.waitFor(check, { timeout: 55_000 });

beforeEach(() => {
  lines = [];
  isBeingEdited = false;
});

afterAll(async () => {
  front.close();
  await publisher[Symbol.asyncDispose]();
  rmSync(folder, { recursive: true });
});

test("the policy allows the page's inline script, Storage and Stripe, and no script-like text", async () => {
  const policy = (await fetch(front.url)).headers.get('content-security-policy')?.split('; ');
  expect(policy).toContain(
    `script-src 'self' https://js.stripe.com https://*.js.stripe.com 'sha256-${hash('sha256', 'run()', 'base64')}'`,
  );
  expect(policy).toContain(
    "connect-src 'self' https://shop.supabase.co https://shop.storage.supabase.co https://api.stripe.com https://link.com https://*.link.com",
  );
});

test('a start with nothing changed builds nothing', async () => {
  const restarted = await openPublisher(options);
  expect(restarted.current().name).toBe(publisher.current().name);
  expect(lines).toEqual([]);
});

test('the hook needs its token', async () => {
  expect((await callHook('guess')).ok).toBe(false);
});

test('a failed build says why and leaves the old site up', async () => {
  const before = await homePage();
  writePage('---\nthrow new Error("The catalogue is unreachable");\n---');
  await callHook();
  await waitFor(() => expect(lines.join()).toContain('The catalogue is unreachable'));
  expect(await homePage()).toBe(before);
});

test('twenty quick hook calls make two builds, and open pages keep their assets', async () => {
  const oldStylesheet = /\/_astro\/[^"]+/.exec(await homePage())?.[0];
  writePage(pageIn('tan'));
  isBeingEdited = true;
  for (let call = 0; call < 20; call++) await callHook();
  await waitFor(() => expect(count('The new site is up')).toBe(2));

  // A third build would read the revision as soon as the second had ended.
  expect(revision).toBe(2);
  expect(await homePage()).toContain('>tan</h1>');
  expect(await homePage()).not.toContain(oldStylesheet);
  expect(await (await fetch(front.url + oldStylesheet)).text()).toContain('red');
});

test('stopping ends a build that would never finish', async () => {
  const pidFile = join(folder, 'build.pid');
  writePage(`---
import { writeFileSync } from 'node:fs';
writeFileSync(${JSON.stringify(pidFile)}, String(process.pid));
await new Promise(() => setInterval(() => {}, 1000));
---`);
  await callHook();
  await waitFor(() => expect(readFileSync(pidFile, 'utf8')).toMatch(/^\d+$/));
  await publisher[Symbol.asyncDispose]();
  expect(() => process.kill(Number(readFileSync(pidFile, 'utf8')), 0)).toThrow('ESRCH');
  expect(count('The build failed')).toBe(0);
});
