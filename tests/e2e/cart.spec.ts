import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { adminApi, buy, createBuyer, publishScript, signIn } from '#tests/support/e2e-data.ts';

const HOUR_MS = 3_600_000;

const summary = (page: Page) => page.getByRole('region', { name: 'Order Summary' });
const total = (page: Page) => summary(page).getByRole('definition').last();
const line = (page: Page, name: string) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: name });

async function openCartHolding(page: Page, cart: unknown) {
  await page.goto('/robots.txt');
  const stored = typeof cart === 'string' ? cart : JSON.stringify(cart);
  await page.evaluate((value) => localStorage.setItem('cart', value), stored);
  await visit(page, '/cart');
}

test('the cart holds one copy of each script, in step across tabs', async ({ page, context }) => {
  const cartTab = await context.newPage();
  await openCartHolding(cartTab, '{corrupt');
  await expect(cartTab.getByRole('link', { name: 'Browse Available Scripts' })).toBeVisible();

  await visit(page, '/');
  const button = (name: string) => page.getByRole('article', { name }).getByRole('button');
  await button('Advanced Garage').click();
  await button('City Banking').click();
  await expect(button('City Banking')).toHaveText('In Cart');
  await button('City Banking').click();
  await expect(page.getByText('This script is already in your cart.')).toBeVisible();

  await expect(total(cartTab)).toHaveText('$44.98');
  await cartTab.reload();
  await expect(total(cartTab)).toHaveText('$44.98');
  await expectAccessible(cartTab);

  await cartTab.getByRole('button', { name: 'Remove City Banking' }).click();
  await expect(total(cartTab)).toHaveText('$24.99');
  await expect(button('City Banking')).toHaveText('Add to Cart');

  await cartTab.getByRole('button', { name: 'Clear Cart' }).click();
  await expect(cartTab.getByRole('heading', { name: 'Your cart is empty' })).toBeVisible();
});

test('withdrawn, repriced and owned scripts are explained before anyone pays', async ({
  page,
  store,
}) => {
  const buyer = await createBuyer(store);
  await buy(store, buyer, ['fuel-stations']);
  await signIn(page, buyer);
  await openCartHolding(page, [
    { id: 'advanced-garage', name: 'Advanced Garage', price: 1 },
    { id: 'fuel-stations', name: 'Fuel Stations', price: 12.99 },
    { id: 'old-script', name: 'Old Script', price: 5 },
  ]);

  await expect(line(page, 'Advanced Garage')).toContainText('changed from $1.00 to $24.99');
  await expect(line(page, 'Fuel Stations')).toContainText('You already own this script.');
  await expect(line(page, 'Old Script')).toContainText('no longer available');
  await expect(total(page)).toHaveText('$24.99');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Checkout' }).click();
  await expect(page.getByText('You already own some scripts in your cart.')).toBeVisible();

  await page.getByRole('button', { name: 'Remove Fuel Stations' }).click();
  await page.getByRole('button', { name: 'Remove Old Script' }).click();
  await page.getByRole('button', { name: 'Checkout' }).click();
  await expect(page).toHaveURL((url) => url.origin === new URL(store.sandboxUrl).origin);
  await expect(page.getByText('$24.99').first()).toBeVisible();
});

test('a total below the minimum is refused, until the end of a sale lifts it', async ({
  page,
  store,
}) => {
  const admin = await adminApi(store);
  const sale_end_date = new Date(Date.now() + HOUR_MS).toISOString();
  const sale = { price: 8, sale_price: 0.5, sale_active: true, sale_end_date };
  const { id, name } = await publishScript(store, sale);
  await page.clock.install();
  await openCartHolding(page, [{ id, name, price: 0.5 }]);
  await expect(summary(page)).toContainText('The minimum order amount is $0.60 USD.');
  await page.waitForLoadState('networkidle');

  // The server's clock cannot be wound on, so there the sale is switched off.
  await admin(`PUT /scripts/${id}`, { sale_active: false });
  await page.clock.fastForward(HOUR_MS);
  await expect(total(page)).toHaveText('$8.00');
  await admin(`DELETE /scripts/${id}`);
});

test('when the server cannot price the cart, it shows its own sum and says so', async ({
  page,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/cart/calculate-totals');
  await page.clock.install();
  await page.route('**/api/cart/**', (route) => route.abort());
  await openCartHolding(page, [{ id: 'advanced-garage', name: 'Advanced Garage', price: '20.50' }]);

  await expect(async () => {
    await page.clock.fastForward(4000);
    expect(await summary(page).textContent()).toContain('We could not confirm these prices.');
  }).toPass({ intervals: [50] });
  await expect(summary(page).getByRole('definition')).toHaveText(['$20.50', '$0.00', '$20.50']);
});
