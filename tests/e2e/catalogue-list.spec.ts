import type { Page } from '@playwright/test';
import { expect, expectAccessible, hydrated, test, visit } from '#tests/support/browser.ts';
import { adminApi, publishScript, unique } from '#tests/support/e2e-data.ts';

const names = (page: Page) => page.getByRole('article').getByRole('heading');
const category = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Categories' }).getByRole('button', { name, exact: true });

test('a category, a sort and a price limit live in the address, and Back undoes each', async ({
  page,
}) => {
  await visit(page, '/packages');
  await category(page, 'Interface').click();
  await page.getByLabel('Sort by').selectOption('Price: High to Low');
  const byPrice = ['Grid Inventory', 'Pocket Phone', 'Live Dispatch', 'Clean HUD'];
  await expect(names(page)).toHaveText(byPrice);

  await page.getByLabel('Maximum price').pressSequentially('30');
  await page.reload();
  await expect(page.getByRole('heading', { name: '3 scripts found' })).toBeVisible();
  await expect(names(page)).toHaveText(byPrice.slice(1));
  await expect(page.getByRole('article', { name: 'Pocket Phone' })).toContainText(
    /ON SALE.*\$29\.99.*\$39\.99/,
  );
  await expectAccessible(page);

  await page.goBack();
  await expect(names(page)).toHaveText(byPrice);

  await page.getByLabel('Minimum price').fill('cheap');
  await expect(page.getByLabel('Minimum price')).toHaveAccessibleDescription(/Enter a price/);
  await expect(names(page)).toHaveText(byPrice);
});

test('turning a page returns to the top, and a new order returns to page 1', async ({ page }) => {
  await visit(page, '/packages');
  await expect(names(page)).toHaveCount(6);
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page).toHaveURL('/packages?page=2');
  await expect(page.getByRole('heading', { name: 'Browse Scripts' })).toBeInViewport();

  await page.getByLabel('Sort by').selectOption('Price: Low to High');
  await expect(page).toHaveURL('/packages?sort=price-low');
  await expect(page.getByRole('article').first()).toContainText('FREE');
});

test('search forgives a typo, and offers a way out when it finds nothing', async ({ page }) => {
  await visit(page, '/packages?search=advnced+garaeg');
  await expect(names(page)).toHaveText(['Advanced Garage']);

  await page.getByRole('searchbox').fill('submarine');
  await expect(page.getByRole('heading', { name: 'No scripts found' })).toBeVisible();
  await page.getByRole('button', { name: 'Show All Scripts' }).click();
  await expect(names(page)).toHaveCount(6);
  await expect(page.getByRole('searchbox')).toHaveValue('');
});

test('an open home page learns of a new script, its new price and its withdrawal', async ({
  page,
  store,
}) => {
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const admin = await adminApi(store);
  await visit(page, '/');
  await expectAccessible(page);

  const name = unique('<b>Bold</b>');
  const { id } = await publishScript(store, { name, price: 12, is_featured: true });
  const card = page
    .getByRole('region', { name: 'Featured Scripts' })
    .getByRole('article', { name });
  await comeBack();
  await expect(card).toContainText('$12.00');

  await admin(`PUT /scripts/${id}`, { price: 14 });
  await comeBack();
  await expect(card).toContainText('$14.00');

  await admin(`PUT /scripts/${id}`, { status: 'inactive' });
  await comeBack();
  await expect(card).toBeHidden();
});

test('with the API down, the list still reads and says what happened', async ({
  page,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/');
  await page.clock.install();
  await page.route('**/api/**', (route) => route.abort());
  await visit(page, '/packages');
  await expect(async () => {
    await page.clock.fastForward(4000);
    expect(await page.getByRole('alert').count()).toBe(1);
  }).toPass({ intervals: [50] });
  await expect(page.getByRole('alert')).toContainText('Failed to load scripts');
  await expect(names(page)).toHaveCount(6);

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try Again' }).click();
  await expect(page.getByRole('alert')).toBeHidden();
  await hydrated(page);
});

test('without JavaScript, the list leads to a script whose every tab can be read', async ({
  store,
  newVisitor,
}) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto(`${store.url}/packages`);
  await page.getByRole('link', { name: 'Advanced Garage' }).click();
  await expect(page.getByRole('region', { name: 'Get this script' })).toContainText('$24.99');
  await expect(page.getByRole('heading', { name: 'Installation' })).toBeVisible();
});

test('the first page alone counts every script, as the whole catalogue does', async ({
  page,
  store,
}) => {
  await publishScript(store, { name: unique('Newcomer') });
  const listed: { data: unknown[] } = await (await fetch(`${store.url}/api/scripts`)).json();
  const count = page.getByRole('heading', { name: `${listed.data.length} scripts found` });
  await visit(page, '/packages');
  await expect(count).toBeVisible();

  await visit(page, '/packages?page=2');
  await expect(count).toBeVisible();
  await expect(names(page)).toHaveCount(6);
});

test('a filtered link shows no script until the catalogue has come, and says if it fails', async ({
  page,
  allowFailedRequest,
}) => {
  allowFailedRequest('/catalogue.json');
  const { promise: released, resolve: release } = Promise.withResolvers<undefined>();
  await page.route('**/catalogue.json', (route) => released.then(() => route.abort()));
  await visit(page, '/packages?sort=price-low');
  await expect(page.getByRole('heading', { name: 'Loading scripts...' })).toBeVisible();
  await expect(names(page)).toHaveCount(0);

  release(undefined);
  await expect(page.getByRole('alert')).toContainText('Failed to load scripts');
  await expect(page.getByRole('heading', { name: /scripts? found/ })).toBeHidden();
  await expect(names(page)).toHaveCount(0);

  await page.unroute('**/catalogue.json');
  await page.getByRole('searchbox').fill('advanced garage');
  await expect(names(page).filter({ hasText: 'Advanced Garage' })).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});
