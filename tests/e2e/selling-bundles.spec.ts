import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';
import { button, FUEL, GARAGE, link } from './checkout-steps.ts';

const HOUR_MS = 3_600_000;

const card = (page: Page, name: string) => page.getByRole('article', { name });
const cartTotal = (page: Page) =>
  page.getByRole('region', { name: 'Order Summary' }).getByRole('definition').last();

test('an owner completes a bundle at a reduced price, and has one script of it refunded', async ({
  page,
  store,
  newVisitor,
  allowFailedRequest,
}) => {
  test.slow();
  const publish = (price: number) => publishScript(store, { price });
  const [owned, kept, returned] = await Promise.all([publish(30), publish(20), publish(10)]);
  const buyer = await createBuyer(store);
  await buy(store, buyer, [owned.id]);
  const name = unique('Trio');

  const seller = await newVisitor();
  await signIn(seller, await adminAccount(store));
  await seller.goto('/admin/bundles');
  await button(seller, 'New Bundle').click();
  const form = seller.getByRole('alertdialog');
  await form.getByLabel('Name').fill(name);
  await form.getByLabel('Price (USD)').fill('45,00');
  allowFailedRequest('/api/admin/bundles', 400);
  await button(seller, 'Create Bundle').click();
  await expect(form.getByRole('alert')).toHaveText('Choose at least two scripts');
  for (const script of [owned, kept, returned]) {
    await form.getByRole('searchbox').fill(script.name);
    await form.getByRole('checkbox', { name: script.name }).check();
  }
  await expect(form).toContainText('Buyers save $15.00 on $60.00.');
  await expectAccessible(seller);
  await button(seller, 'Create Bundle').click();
  await expect(seller.getByRole('row', { name })).toContainText('On offer');
  await expectAccessible(seller);

  await visit(page, '/packages');
  await link(page, 'Save with a bundle').click();
  await expect(card(page, name)).toContainText('$45.00');
  await expectAccessible(page);

  await signIn(page, buyer);
  await visit(page, `/packages/${kept.id}`);
  await expect(card(page, name)).toContainText('$22.50Reduced for what you own');
  await expectAccessible(page);
  await card(page, name).getByRole('button', { name: 'Add Bundle' }).click();
  await button(page, 'View Cart').click();
  await expect(cartTotal(page)).toHaveText('$22.50');
  await expect(page.getByRole('main')).toContainText(name);
  await button(page, 'Checkout').click();
  await button(page, 'Pay').click();
  await page.waitForURL('**/checkout/success**');
  await expect(page.getByRole('main')).toContainText('$22.50');

  await visit(page, '/purchases');
  const order = page.getByRole('article').filter({ hasText: returned.name });
  await order.getByRole('button', { name: 'Request Refund' }).click();
  await page.getByRole('checkbox', { name: kept.name }).uncheck();
  await button(page, 'Send Request').click();
  await expect(order).toContainText('Refund requested');
  await order.getByRole('link', { name: 'View Details' }).click();
  await page.waitForURL('**/purchases/*');
  await seller.goto(`/admin${new URL(page.url()).pathname}`);
  await seller.getByRole('button', { name: 'Approve' }).click();
  await button(seller, 'Refund $7.50').click();
  await expect(seller.getByRole('row', { name: returned.name })).toContainText('Revoked');

  await visit(page, '/bundles');
  await expect(card(page, name).getByRole('listitem')).toContainText(['Owned', 'Owned', '$10.00']);

  await seller.goto('/admin/bundles');
  await button(seller, `Delete ${name}`).click();
  await button(seller, 'Delete').click();
  await expect(seller.getByText('Bundle deleted')).toBeVisible();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(card(page, name)).toHaveCount(0);
});

test.describe('a store-wide sale', () => {
  test.afterEach(async ({ store }) => (await adminApi(store))('DELETE /admin/sale'));

  test('shows on pages and in the cart, from one click to another', async ({
    page,
    store,
    newVisitor,
  }) => {
    const seller = await newVisitor();
    await signIn(seller, await adminAccount(store));
    await seller.goto('/admin/sale');
    await seller.getByLabel('Discount (%)').fill('20');
    await button(seller, 'Start Sale').click();
    await expect(seller.getByText('Every script is 20% off')).toBeVisible();
    await expectAccessible(seller);

    await visit(page, `/packages/${GARAGE.id}`);
    const panel = page.getByRole('region', { name: 'Get this script' });
    await expect(panel).toContainText('$19.99Regular price $24.99');
    await panel.getByRole('button', { name: 'Add to Cart' }).click();
    await visit(page, '/cart');
    await expect(cartTotal(page)).toHaveText('$19.99');

    await button(seller, 'End Sale').click();
    await expect(button(seller, 'Start Sale')).toBeVisible();
    await page.reload();
    await expect(cartTotal(page)).toHaveText('$24.99');
  });

  test('starts and ends on time on a page that is already open', async ({ page, store }) => {
    const inHours = (hours: number) => new Date(Date.now() + hours * HOUR_MS).toISOString();
    const admin = await adminApi(store);
    await admin('PUT /admin/sale', { percent: 50, starts_at: inHours(1), ends_at: inHours(3) });
    await page.clock.install();
    const changes = page.waitForResponse('**/api/catalogue/changes*');
    await visit(page, '/packages?search=fuel');
    await (await changes).finished();
    const fuel = card(page, FUEL.name);
    await expect(fuel).toContainText('$12.99');
    await expect(fuel).not.toContainText('ON SALE');

    await page.clock.fastForward(2 * HOUR_MS);
    await expect(fuel).toContainText('$6.50');
    await page.clock.fastForward(2 * HOUR_MS);
    await expect(fuel).not.toContainText('ON SALE');
  });
});
