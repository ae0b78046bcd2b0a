import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { LIST_BUDGET_KB, nextFrames, SCRIPT_BUDGET_KB } from '#tests/support/page-load.ts';
import { audit, openOnPhone } from '../browser.ts';
import { type Figure, median, percentile, timed } from '../figures.ts';
import { seedScripts } from '../seed.ts';
import { type BenchStore, startBenchStore } from '../store.ts';

const SCRIPTS = 1000;
const TWO_FRAMES_MS = 33;
/** The last has typos, so it is searched for twice. */
const QUERIES = ['garage', 'police dispatch', 'advnced invetnory'];

/** Calls the build hook, and waits until the new site is served. */
async function rebuild({ url, env }: BenchStore) {
  const edition = async () =>
    (await fetch(`${url}/packages`, { method: 'HEAD' })).headers.get('etag');
  const before = await edition();
  await fetch(env.BUILD_HOOK_URL ?? '', { method: 'POST' });
  await expect.poll(edition, { timeout: 600_000, intervals: [250] }).not.toBe(before);
}

/** For each key, the time from its press until the new results are in the page and laid out. */
async function timeKeys(page: Page) {
  const times = await page.evaluateHandle(() => {
    const measured: number[] = [];
    let pressedAt = 0;
    addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { capture: true });
    // React draws the answer to a key before the event has bubbled this far.
    addEventListener('input', () => {
      document.body.getBoundingClientRect();
      measured.push(performance.now() - pressedAt);
    });
    return measured;
  });
  for (const query of QUERIES) {
    for (const key of [...query, 'ControlOrMeta+a', 'Backspace']) {
      await page.keyboard.press(key);
      await nextFrames(page);
    }
  }
  return times.jsonValue();
}

async function* measureVisit(url: string, listed: number): AsyncGenerator<Figure> {
  await using visit = await openOnPhone(url);
  const { page, scriptKb, wholeKb } = visit;
  await page.getByRole('heading', { name: `${listed} scripts found` }).waitFor();
  yield {
    name: 'List page: JavaScript, gzipped',
    value: scriptKb,
    unit: 'KB',
    atMost: SCRIPT_BUDGET_KB,
  };
  yield { name: 'List page: whole page', value: wholeKb, unit: 'KB', atMost: LIST_BUDGET_KB };

  const firstSearch = await timed(async () => {
    await page.getByRole('searchbox').fill('garage');
    await page.getByRole('button', { name: 'Clear filters' }).waitFor();
  });
  yield { name: 'First search, with its download and index', value: firstSearch, unit: 'ms' };

  await page.getByRole('searchbox').clear();
  const times = await timeKeys(page);
  for (const [name, value] of Object.entries({
    median: median(times),
    '95th percentile': percentile(times, 0.95),
  })) {
    yield { name: `From a key to its results, ${name}`, value, unit: 'ms', atMost: TWO_FRAMES_MS };
  }
}

export async function* measure(): AsyncGenerator<Figure> {
  await using store = await startBenchStore();
  await seedScripts(store, SCRIPTS);
  const buildMs = await timed(() => rebuild(store));
  yield { name: 'Build of 1,000 scripts', value: buildMs / 1000, unit: 's', atMost: 90 };

  const catalogue = gzipSync(await (await fetch(`${store.url}/catalogue.json`)).bytes());
  yield {
    name: 'Catalogue file, fetched on first use, gzipped',
    value: catalogue.length / 1000,
    unit: 'KB',
  };

  const list = `${store.url}/packages`;
  const [{ listed }] = await store.sql`
    select count(*)::int as listed from scripts where status in ('active', 'coming_soon')`;
  yield* measureVisit(list, listed);
  const { performance: score, layoutShift } = await audit(list);
  yield { name: 'List page: Lighthouse performance', value: score, unit: '', atLeast: 99 };
  yield { name: 'List page: layout shift', value: layoutShift, unit: '', atMost: 0 };
}
