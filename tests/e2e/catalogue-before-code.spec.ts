import { expect, hydrated, test } from '#tests/support/browser.ts';
import { paintWithoutCode } from '#tests/support/page-load.ts';

test('a button pressed before the code has come still acts, once', async ({ page }) => {
  const release = await paintWithoutCode(page, '/packages/advanced-garage');
  const panel = page.getByRole('region', { name: 'Get this script' });
  await panel.getByRole('button', { name: 'Add to Cart' }).click();

  release();
  await hydrated(page);
  await expect(page.getByText('Advanced Garage added to cart')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
  await expect(page.getByText('already in your cart')).toBeHidden();
});

test('a search typed and a sort chosen before the code has come are kept', async ({ page }) => {
  const release = await paintWithoutCode(page, '/packages');
  await page.getByRole('searchbox').fill('advanced garage');
  await page.getByLabel('Sort by').selectOption('price-high');

  release();
  await expect(page).toHaveURL(/\?search=advanced\+garage&sort=price-high$/);
  await expect(page.getByRole('heading', { name: '1 script found' })).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('advanced garage');
});

test("a link's coupon is kept for a shopper who leaves before the code has come", async ({
  page,
}) => {
  await paintWithoutCode(page, '/?coupon=no+such+code');
  const next = await page.context().newPage();
  await next.goto('/packages/advanced-garage');
  await next
    .getByRole('region', { name: 'Get this script' })
    .getByRole('button', { name: 'Add to Cart' })
    .click();
  await expect(next.getByRole('link', { name: 'Cart, 1 item' })).toBeVisible();
  await next.goto('/cart');
  await expect(next.getByLabel('Coupon code')).toHaveValue('NOSUCHCODE');
});
