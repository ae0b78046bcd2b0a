import { gzipSync } from 'node:zlib';
import type { Page, Request } from '@playwright/test';
import { hydrated } from './browser.ts';

export const SCRIPT_BUDGET_KB = 95;
export const LIST_BUDGET_KB = 350;

/** The phone that Lighthouse emulates. */
export const PHONE = { viewport: { width: 412, height: 823 }, deviceScaleFactor: 1.75 };

const COMPRESSIBLE = /^text\/|json|xml|javascript/;

async function describe(request: Request) {
  const response = await request.response();
  const headers = response?.headers() ?? {};
  const type = headers['content-type'] ?? '';
  const hasBody = request.method() === 'GET' && response?.status() === 200;
  const body = hasBody ? await response.body() : Buffer.alloc(0);
  return {
    call: `${request.method()} ${new URL(request.url()).pathname}`,
    headers,
    type,
    bytes: (COMPRESSIBLE.test(type) ? gzipSync(body) : body).length,
  };
}

export const nextFrames = (page: Page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Opens a page whose code is held back until the result is called. */
export async function paintWithoutCode(page: Page, path: string) {
  const { promise: released, resolve: release } = Promise.withResolvers<undefined>();
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  await nextFrames(page);
  return () => release(undefined);
}

const kilobytes = (files: { bytes: number }[]) =>
  files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

/**
 * Call it before opening a catalogue page. The result waits until the page is at rest, and gives
 * all that was fetched. Text is counted gzipped, whatever the server sent.
 */
export function recordLoad(page: Page) {
  const requests: ReturnType<typeof describe>[] = [];
  page.on('request', (request) => requests.push(describe(request)));
  const changes = page.waitForResponse('**/api/catalogue/changes?*', { timeout: 60_000 });

  return async () => {
    await changes;
    await hydrated(page);
    // A file that arrives may ask for another.
    for (let seen = 0; seen < requests.length; await nextFrames(page)) {
      seen = requests.length;
      await Promise.all(requests);
    }
    const files = await Promise.all(requests);
    const inline = await page.locator('script:not([src], [type*="json"])').allTextContents();
    const scripts = [
      ...files.filter(({ type }) => type.includes('javascript')),
      { call: 'inline scripts', bytes: gzipSync(inline.join('\n')).length },
    ];
    return { files, scripts, scriptKb: kilobytes(scripts), wholeKb: kilobytes(files) };
  };
}
