import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { adminAccount, signIn } from '#tests/support/e2e-data.ts';

test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

test('the dashboard shows its figures, and leads to an order', async ({ page }) => {
  await page.goto('/admin');
  await expect(page.getByRole('region', { name: 'Total Sales' })).toContainText(
    /\$[\d,.]+ this month/,
  );
  await expect(page.getByRole('table', { name: 'Popular Scripts' }).getByRole('row')).toHaveCount(
    6,
  );
  await expectAccessible(page);
  await page.getByRole('table', { name: 'Recent Orders' }).getByRole('link').first().click();
  await expect(page.getByRole('heading', { name: 'Purchase Details' })).toBeVisible();
});

test('the dashboard tries three more times before it reports a failure', async ({
  page,
  allowFailedRequest,
}) => {
  let attempts = 0;
  allowFailedRequest('/api/admin/stats');
  await page.clock.install();
  await page.route('**/api/admin/stats*', (route) => ((attempts += 1), route.abort()));
  await page.goto('/admin');
  await expect(async () => {
    await page.clock.fastForward(3000);
    expect(await page.getByText('Failed to load dashboard data').isVisible()).toBe(true);
  }).toPass({ intervals: [100] });
  expect(attempts).toBe(4);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try Again' }).click();
  await expect(page.getByRole('region', { name: 'Total Users' })).toContainText('this month');
});

test('a period changes the figures and the trend, and stays in the address', async ({ page }) => {
  await page.goto('/admin/statistics');
  await expect(page.getByRole('button', { pressed: true, name: 'Last 30 Days' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Sales by day\. The best day was/ })).toBeVisible();
  const sales = page.getByRole('region', { name: 'Total Sales' });
  const monthSales = String(await sales.textContent());
  await page.getByText('Show as a table').click();
  await expect(page.getByRole('rowheader')).toHaveCount(30);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'All Time' }).click();
  await expect(page).toHaveURL('/admin/statistics?period=all');
  await expect(page.getByRole('img', { name: /^Sales by month/ })).toBeVisible();
  await expect(sales).not.toHaveText(monthSales);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth))
    .toBeLessThanOrEqual(390);
});

test("a script's page reports its view and its vitals, and not who is signed in", async ({
  page,
  store,
}) => {
  const counted = page.waitForResponse('**/api/beacon');
  await visit(page, '/packages/advanced-garage');
  const request = (await counted).request();
  expect(request.postDataJSON()).toEqual({ view: 'advanced-garage' });
  const headers = await request.allHeaders();
  for (const name of ['cookie', 'authorization', 'referer']) expect(headers[name]).toBeFalsy();

  const samples = async () => {
    const { data } = await store.supabase
      .from('web_vitals')
      .select('samples')
      .match({ page: 'script', metric: 'LCP' });
    return (data ?? []).reduce((sum, row) => sum + row.samples, 0);
  };
  const before = await samples();
  const measuring = page.waitForResponse(/report-vitals/);
  await page.mouse.move(200, 200);
  // Importing the module again waits until it has run, and a frame lets it read the timings.
  await page.evaluate(
    async (url) => {
      await import(url);
      await new Promise((done) => requestAnimationFrame(() => requestIdleCallback(done)));
    },
    (await measuring).url(),
  );
  await page.goto('/robots.txt');
  await expect.poll(samples).toBeGreaterThan(before);
});
