import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { publishScript } from '#tests/support/e2e-data.ts';
import { publishRelease } from '#tests/support/releases.ts';

const FEED_LINK = 'head link[type="application/atom+xml"]';

test('a script page shows its releases, needs and install order', async ({ page, store }) => {
  const { id } = await publishScript(store);
  const { sha256 } = await publishRelease(store, id, '2.0.0', {
    files: { 'install.sql': 'create table cars (id int);' },
    changelog: 'Closes a <b>hole</b>',
    is_security_fix: true,
    needs: { games: ['gta5'], frameworks: ['qb-core'], resources: ['oxmysql'], constraints: [] },
  });

  await visit(page, `/packages/${id}#changelog`);
  const newest = page.getByRole('tabpanel', { name: 'Changelog' }).getByRole('listitem').first();
  for (const text of ['v2.0.0', 'Security fix', 'Closes a <b>hole</b>', sha256]) {
    await expect(newest).toContainText(text);
  }
  await expect(page.locator(FEED_LINK)).toHaveAttribute('href', `/api/scripts/${id}/feed`);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Requirements' }).click();
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveText([
    'FiveM server',
    'QBCore',
    'oxmysql',
  ]);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('tab', { name: 'Installation' }).click();
  await expect(page.getByRole('region', { name: 'Install order' })).toContainText('install.sql');
  await page.getByRole('button', { name: 'Copy install order' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe('ensure oxmysql\nensure qb-core\nensure sample');
});

test("a built page's changelog follows the live catalogue", async ({ page }) => {
  const path = '/api/scripts/advanced-garage';
  const { data: script } = await (await page.request.get(path)).json();
  const newer = { ...script, version: '99.0.0', updated_at: '2999-01-01T00:00:00.000Z' };
  newer.releases = [{ ...script.releases[0], version: '99.0.0' }];
  // A release cannot be taken back, and other tests share the demo scripts.
  const changes = { revision: 1e9, store: null, categories: null, scripts: [newer], withdrawn: [] };
  await page.route('**/api/catalogue/changes*', (route) =>
    route.fulfill({ json: { success: true, data: changes } }),
  );
  await page.route(`**${path}`, (route) => route.fulfill({ json: { success: true, data: newer } }));

  await visit(page, '/packages/advanced-garage#changelog');
  await expect(page.getByRole('tabpanel', { name: 'Changelog' })).toContainText('v99.0.0');
  await expect(page.locator(FEED_LINK)).toHaveAttribute('href', `${path}/feed`);
});
