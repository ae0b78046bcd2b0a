import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import {
  adminApi,
  buy,
  createBuyer,
  publishScript,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';

const DAY_MS = 86_400_000;

const buyPanel = (page: Page) => page.getByRole('region', { name: 'Get this script' });
const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

test('the gallery follows keys and swipes, and a tab can be linked to', async ({ page }) => {
  await visit(page, '/packages/advanced-garage#installation');
  await expect(page.getByRole('tabpanel', { name: 'Installation' })).toBeInViewport();
  await page.getByRole('tab', { name: 'Installation' }).press('ArrowRight');
  await expect(page).toHaveURL(/#faq$/);

  const strip = page.getByRole('region', { name: 'Gallery' }).getByRole('group');
  await strip.press('ArrowRight');
  await expect(page.getByRole('img', { name: 'picture 2' })).toBeInViewport({ ratio: 0.9 });
  await strip.hover();
  await page.mouse.wheel(-700, 0);
  await expect(strip).toHaveAccessibleName(/^Picture 1 of/);
  await expectAccessible(page);

  await expect(page.getByRole('region', { name: 'Related Scripts' })).toContainText(
    'Fuel Stations',
  );
});

test("search engines are told a script's price, address and place in the store", async ({
  page,
  store,
}) => {
  await page.goto('/packages/city-banking');
  const url = `${store.url}/packages/city-banking`;
  const blocks = await page.locator('script[type="application/ld+json"]').allTextContents();
  expect(blocks.map((block) => JSON.parse(block))).toMatchObject([
    { '@type': 'Product', name: 'City Banking', offers: { price: '19.99', url } },
    { itemListElement: [{ name: 'Home' }, { name: 'Scripts' }, { item: url }] },
  ]);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', url);
});

test('a sale counts down, and ends by itself on the open page', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/packages/city-banking');
  await expect(page.getByRole('timer')).toContainText(/Limited Time Offer!.*\d\d days/);
  await expect(buyPanel(page)).toContainText('$19.99');

  await page.clock.fastForward(10 * DAY_MS);
  await expect(page.getByRole('timer')).toBeHidden();
  await expect(buyPanel(page)).toContainText('$29.99');
  await expect(buyPanel(page)).not.toContainText('$19.99');
});

test('a script opens as soon as it is published, and its video loads only on request', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  const admin = await adminApi(store);
  const name = unique('Long').padEnd(120, 'W');
  const video_url = 'https://youtu.be/sample-video';
  const { id } = await publishScript(store, { name, video_url, status: 'draft' });
  allowFailedRequest(`/api/scripts/${id}`, 404);
  await page.route('https://www.youtube-nocookie.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: 'Player' }),
  );
  await page.setViewportSize({ width: 390, height: 800 });
  await visit(page, `/packages/${id}`);
  await expect(page.getByRole('heading', { name: 'Script package not found' })).toBeVisible();

  await admin(`PUT /scripts/${id}`, { status: 'active' });
  await comeBack(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page).toHaveTitle(new RegExp(`^${name}`));
  await expect(page.getByRole('button', { name: 'Buy Now' })).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await expectAccessible(page);

  expect(page.frames()).toHaveLength(1);
  await page.getByRole('button', { name: 'Play video preview' }).click();
  await expect(page.getByTitle('Video preview')).toHaveAttribute('src', /embed\/sample-video/);
  await admin(`DELETE /scripts/${id}`);
});

test('a built page shows later edits, and a withdrawal', async ({ page, store }) => {
  const admin = await adminApi(store);
  const edit = (fields: object) => admin('PUT /scripts/frontier-trading-post', fields);
  const { price, full_description } = await admin('GET /admin/scripts/frontier-trading-post');
  await visit(page, '/packages/frontier-trading-post');
  try {
    await edit({ price: 21, full_description: '<p>Rewritten today.</p>' });
    await comeBack(page);
    await expect(buyPanel(page)).toContainText('$21.00');
    await expect(page.getByRole('tabpanel')).toContainText('Rewritten today.');

    await edit({ status: 'inactive' });
    await comeBack(page);
    await expect(page.getByRole('heading', { name: 'Script package not found' })).toBeVisible();
  } finally {
    await edit({ price, full_description, status: 'active' });
  }
});

test('a script that is coming soon cannot be bought', async ({ page }) => {
  await visit(page, '/packages/field-medic');
  await expect(buyPanel(page)).toContainText('Coming Soon');
  await expect(buyPanel(page).getByRole('button')).toHaveCount(0);
});

test('Buy Now opens the pay page, and an owner gets Download instead', async ({ page, store }) => {
  const buyer = await createBuyer(store);
  await buy(store, buyer, ['fuel-stations']);
  await signIn(page, buyer);

  await visit(page, '/packages/fuel-stations');
  await expect(buyPanel(page).getByRole('button')).toHaveText(['Download']);

  await visit(page, '/packages/advanced-garage');
  const download = page.waitForEvent('download');
  const owned = page.getByRole('article', { name: 'Fuel Stations' });
  await owned.getByRole('button', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toMatch(/^fuel-stations.*\.zip$/);

  await page.getByRole('button', { name: 'Buy Now' }).click();
  await expect(page).toHaveURL((url) => url.origin === new URL(store.sandboxUrl).origin);
  await expect(page.getByText('Advanced Garage')).toBeVisible();
});
