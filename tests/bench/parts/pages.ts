import { LIST_BUDGET_KB, SCRIPT_BUDGET_KB } from '#tests/support/page-load.ts';
import { audit, openOnPhone } from '../browser.ts';
import type { Figure } from '../figures.ts';
import { servePlainPage } from '../plain-page.ts';
import { startBenchStore } from '../store.ts';

const PAGES = { Home: '/', List: '/packages', Script: '/packages/advanced-garage' };

async function weigh(url: string) {
  await using visit = await openOnPhone(url);
  return { scriptKb: visit.scriptKb, wholeKb: visit.wholeKb, requests: visit.files.length };
}

async function figuresOf(url: string, plainPaint: number): Promise<Figure[]> {
  const { scriptKb, wholeKb, requests } = await weigh(url);
  const result = await audit(url);
  return [
    { name: 'JavaScript, gzipped', value: scriptKb, unit: 'KB', atMost: SCRIPT_BUDGET_KB },
    { name: 'whole page', value: wholeKb, unit: 'KB', atMost: LIST_BUDGET_KB },
    { name: 'requests', value: requests, unit: '' },
    { name: 'Lighthouse performance', value: result.performance, unit: '', atLeast: 99 },
    { name: 'Lighthouse accessibility', value: result.accessibility, unit: '', atLeast: 100 },
    { name: 'Lighthouse best practices', value: result.bestPractices, unit: '', atLeast: 100 },
    { name: 'Lighthouse SEO', value: result.seo, unit: '', atLeast: 100 },
    { name: 'largest paint', value: result.largestPaint, unit: 'ms' },
    {
      name: 'largest paint against plain HTML',
      value: result.largestPaint / plainPaint,
      unit: 'times',
      ...(url.endsWith(PAGES.Script) && { atMost: 1.25 }),
    },
    { name: 'blocking time', value: result.blockingTime, unit: 'ms' },
    { name: 'layout shift', value: result.layoutShift, unit: '', atMost: 0 },
  ];
}

export async function* measure(): AsyncGenerator<Figure> {
  await using store = await startBenchStore();
  using plainPage = await servePlainPage();

  const plain = await audit(plainPage.url);
  yield { name: 'Plain HTML: Lighthouse performance', value: plain.performance, unit: '' };
  yield { name: 'Plain HTML: largest paint', value: plain.largestPaint, unit: 'ms' };

  for (const [page, path] of Object.entries(PAGES)) {
    for (const figure of await figuresOf(store.url + path, plain.largestPaint)) {
      yield { ...figure, name: `${page} page: ${figure.name}` };
    }
  }
}
