import type { Page } from '@playwright/test';
import { dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { adminApi, createBuyer, signIn } from '#tests/support/e2e-data.ts';
import { button, GARAGE, heading, link, signInWithCart } from './checkout-steps.ts';

const PURCHASES = '**/api/user/purchases?*';
const CHANGES = '**/api/catalogue/changes?*';

/** Moves the page's own clock on, a step at a time, until the text shows. */
const skipUntil = (page: Page, text: string, stepMs: number) =>
  expect(async () => {
    await page.clock.fastForward(stepMs);
    expect(await page.getByText(text).first().isVisible()).toBe(true);
  }).toPass({ intervals: [50] });

test.beforeEach(({ page }) => page.clock.install());

test('a read is tried four times, then says why it failed and can be tried again', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/user/purchases');
  await signIn(page, await createBuyer(store));
  let attempts = 0;
  await page.route(PURCHASES, (route) => ((attempts += 1), route.abort()));
  await visit(page, '/purchases');
  await skipUntil(page, 'Network connection error', 1000);
  expect(attempts).toBe(4);

  await page.unrouteAll();
  await button(page, 'Try Again').click();
  await expect(heading(page, 'No purchases found')).toBeVisible();
});

test('a read that is never answered is given up, and sent again', async ({ page, store }) => {
  await signIn(page, await createBuyer(store));
  await page.route(PURCHASES, () => undefined, { times: 1 });
  const unanswered = page.waitForRequest(PURCHASES);
  await visit(page, '/purchases');
  await unanswered;
  await page.clock.fastForward(30_000);
  await expect(heading(page, 'No purchases found')).toBeVisible();
});

test('a page left open signs out a buyer who has been banned', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest(/\/api\/auth\/(profile|refresh)/);
  const buyer = await createBuyer(store);
  await signIn(page, buyer);
  const checked = page.waitForResponse('**/api/auth/profile?*');
  await visit(page, '/about');
  await (await checked).finished();

  await (
    await adminApi(store)
  )(`PUT /admin/users/${buyer.id}/status`, { status: 'banned' });
  await page.clock.fastForward('05:00');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('authToken'))).toBeNull();
});

test('a reply that the page cannot draw gives the error screen, and a reload mends it', async ({
  page,
  store,
  problems,
}) => {
  problems.allowError(/TypeError/);
  await signIn(page, await createBuyer(store));
  await page.route(PURCHASES, (route) => route.fulfill({ json: { success: true, data: null } }), {
    times: 1,
  });
  await visit(page, '/purchases');
  await expect(heading(page, 'Unexpected Application Error!')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Reload Page').click();
  await expect(heading(page, 'No purchases found')).toBeVisible();
});

test('the featured scripts stay, with a warning, when their prices cannot be checked', async ({
  page,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/catalogue/changes');
  await page.route(CHANGES, (route) => route.abort());
  await visit(page, '/');
  await skipUntil(page, 'Failed to load featured scripts', 1000);
  const featured = page.getByRole('region', { name: 'Featured Scripts' });
  await expect(featured.getByRole('link', { name: GARAGE.name }).first()).toBeVisible();
});

test('with nothing featured, the home page leads to the list', async ({ page, store }) => {
  const withdrawn = (await dataFrom(store.url, 'GET /scripts')).map(({ id }) => id);
  const data = { revision: 1e9, store: null, categories: null, scripts: [], withdrawn };
  await page.route(CHANGES, (route) => route.fulfill({ json: { success: true, data } }));
  await visit(page, '/');
  await expect(heading(page, 'No featured scripts available at the moment.')).toBeVisible();
  const featured = page.getByRole('region', { name: 'Featured Scripts' });
  await featured.getByRole('link', { name: 'Browse All Scripts' }).click();
  await expect(page).toHaveURL('/packages');
});

test('if the browser will not leave for the pay page, a button takes the buyer there', async ({
  page,
  store,
}) => {
  await signInWithCart(page, store, [GARAGE]);
  // "No content" leaves a browser on the page that it is on.
  await page.route(`${store.sandboxUrl}/**`, (route) => route.fulfill({ status: 204 }));
  await visit(page, '/paypal-checkout');
  await expect(page.getByText('Automatic redirect failed.')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Proceed to PayPal').click();
  await expect(button(page, 'Pay')).toBeVisible();
});

test('a Buy Now address made over a minute from the press leads to the cart', async ({
  page,
  store,
}) => {
  await signInWithCart(page, store, []);
  await page.evaluate((id) => {
    const intent = { items: [{ id }], expectedTotal: 24.99, idempotencyKey: crypto.randomUUID() };
    sessionStorage.setItem('checkout', JSON.stringify(intent));
    sessionStorage.setItem('direct_purchase', 'true');
    sessionStorage.setItem('checkout_timestamp', '100000');
  }, GARAGE.id);

  await visit(page, '/checkout?fromBuyNow=40000');
  await expect(page.getByRole('main')).toContainText(GARAGE.name);
  await page.goto('/checkout?fromBuyNow=39999');
  await expect(page).toHaveURL('/cart');
  await expect(link(page, 'Cart')).toBeVisible();
});
