import type { Page } from '@playwright/test';
import { expect, hydrated, test } from '#tests/support/browser.ts';
import {
  LIST_BUDGET_KB,
  paintWithoutCode,
  PHONE,
  recordLoad,
  SCRIPT_BUDGET_KB,
} from '#tests/support/page-load.ts';

const CHANGES = 'GET /api/catalogue/changes';
const BEACON = 'POST /api/beacon';

test.use(PHONE);

// Asked for what follows a far later revision, the server leaves out the edits of other tests.
test.beforeEach(({ page }) =>
  page.route('**/api/catalogue/changes?*', (route) =>
    route.continue({ url: route.request().url().replace(/\d+$/, '999999999') }),
  ),
);

const watchShifts = (page: Page) =>
  page.evaluateHandle(() => {
    const shifts: unknown[] = [];
    new PerformanceObserver((entries) => {
      for (const entry of entries.getEntries()) shifts.push(entry.toJSON());
    }).observe({ type: 'layout-shift' });
    return shifts;
  });

const breakdown = (files: { call: string; bytes: number }[]) =>
  files.map(({ call, bytes }) => `${bytes}\t${call}`).join('\n');

for (const [path, calls] of Object.entries({
  '/': [CHANGES],
  '/packages': [CHANGES],
  '/packages/advanced-garage': [CHANGES, BEACON],
  '/packages/police-terminal': [CHANGES, BEACON],
})) {
  test(`${path} is readable before its code comes, and keeps to its budgets`, async ({ page }) => {
    const atRest = recordLoad(page);
    const release = await paintWithoutCode(page, path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByRole('main')).toContainText(/\$\d+\.\d\d/);
    await expect(page.locator('script[src], link[rel=stylesheet]')).toHaveCount(0);
    const shifts = await watchShifts(page);

    release();
    const { files, scripts, scriptKb, wholeKb } = await atRest();
    expect(scripts.length).toBeGreaterThan(1);
    expect(scriptKb, breakdown(scripts)).toBeLessThanOrEqual(SCRIPT_BUDGET_KB);
    expect(wholeKb, breakdown(files)).toBeLessThanOrEqual(LIST_BUDGET_KB);
    expect(await shifts.jsonValue()).toEqual([]);

    const data = files.filter(({ call }) => /\/api\/|\.json$/.test(call));
    expect(data.map(({ call }) => call).sort()).toEqual(calls);
    const { headers } = data.find(({ call }) => call === CHANGES) ?? {};
    expect(headers?.['netlify-cdn-cache-control']).toMatch(/^public.*max-age=[1-9]/);

    await expect(page.locator('main img:not([srcset][sizes][width][height])')).toHaveCount(0);
    const formats = files.map(({ type }) => type).filter((type) => /^image\/(?!svg)/.test(type));
    expect([...new Set(formats)]).toEqual(['image/webp']);
  });
}

test("a script's first picture is announced in the head, and the next waits for the code", async ({
  page,
}) => {
  const release = await paintWithoutCode(page, '/packages/advanced-garage');
  const slides = page.getByRole('region', { name: 'Gallery' }).getByRole('group').locator('img');
  const announced = page.locator('head link[rel=preload][as=image]');
  for (const name of ['srcset', 'sizes']) {
    expect(await announced.getAttribute(`image${name}`)).toBe(
      await slides.first().getAttribute(name),
    );
  }
  await expect(slides.first()).not.toHaveJSProperty('currentSrc', '');
  await expect(slides.nth(1)).toHaveJSProperty('currentSrc', '');

  release();
  await expect(slides.nth(1)).not.toHaveJSProperty('currentSrc', '');
});

test('pointing at a script fetches its page before the click', async ({ page }) => {
  await page.goto('/packages');
  await hydrated(page);
  const link = page.getByRole('article').first().getByRole('heading').getByRole('link');
  const fetched = page.waitForRequest(`**${await link.getAttribute('href')}`);
  await link.hover();
  expect((await fetched).isNavigationRequest()).toBe(false);
});
