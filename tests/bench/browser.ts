import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { PHONE, recordLoad } from '#tests/support/page-load.ts';
import { ensureChromium } from '../../scripts/chromium.js';
import { median } from './figures.ts';

const RUNS = 3;
const FLAGS = [
  '--disable-gpu',
  '--no-proxy-server',
  '--disable-background-networking',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
];

/** A first visit on a phone, with what it fetched before any interaction. */
export async function openOnPhone(url: string) {
  await using cleanup = new AsyncDisposableStack();
  const browser = cleanup.use(
    await chromium.launch({ executablePath: ensureChromium(), args: FLAGS }),
  );
  const page = await browser.newPage(PHONE);
  const atRest = recordLoad(page);
  await page.goto(url);
  const load = await atRest();

  const owned = cleanup.move();
  return { page, ...load, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

/** Started by hand, since Playwright would attach to Lighthouse's pages and slow them. */
async function startChromium(cleanup: AsyncDisposableStack) {
  const profile = await mkdtemp(join(tmpdir(), 'scriptyard-lighthouse-'));
  cleanup.defer(() => rm(profile, { recursive: true, force: true, maxRetries: 5 }));
  const flags = [...FLAGS, '--headless', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const child = spawn(ensureChromium(), [...flags, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    // The command may be a wrapper script, so its whole group has to be ended.
    detached: true,
  });
  const closed = once(child, 'close');
  cleanup.defer(async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid);
    await closed;
  });

  for await (const line of createInterface(child.stderr)) {
    const port = /^DevTools listening on ws:\/\/[^/]+:(\d+)/.exec(line)?.[1];
    if (!port) continue;
    child.stderr.resume();
    return Number(port);
  }
  throw new Error('Chromium ended before it was ready.');
}

async function runLighthouse(url: string, port: number, onlyCategories: string[]) {
  const result = await lighthouse(url, {
    port,
    onlyCategories,
    logLevel: 'error',
    enableErrorReporting: false,
    disableFullPageScreenshot: true,
  });
  if (!result || result.lhr.runtimeError) {
    throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
  }
  return result.lhr;
}

/**
 * Lighthouse's mobile preset: simulated slow 4G, and a processor four times slower. The first run
 * warms the browser and the picture cache, and gives the scores that do not depend on time.
 */
export async function audit(url: string) {
  await using cleanup = new AsyncDisposableStack();
  const port = await startChromium(cleanup);
  const first = await runLighthouse(url, port, ['accessibility', 'best-practices', 'seo']);
  const runs: (typeof first)[] = [];
  while (runs.length < RUNS) runs.push(await runLighthouse(url, port, ['performance']));

  const score = (run: typeof first, category: string) =>
    Math.round((run.categories[category]?.score ?? NaN) * 100);
  const metric = (id: string) => median(runs.map((run) => run.audits[id]?.numericValue ?? NaN));
  return {
    performance: median(runs.map((run) => score(run, 'performance'))),
    accessibility: score(first, 'accessibility'),
    bestPractices: score(first, 'best-practices'),
    seo: score(first, 'seo'),
    largestPaint: metric('largest-contentful-paint'),
    blockingTime: metric('total-blocking-time'),
    layoutShift: metric('cumulative-layout-shift'),
  };
}
