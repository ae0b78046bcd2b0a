import type { Page } from '@playwright/test';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, type Store, test, visit } from '#tests/support/browser.ts';
import { buy, createBuyer, openCheckout, signIn } from '#tests/support/e2e-data.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

/** The oldest scripts on sale, which are the demo's. */
async function demoScripts(store: Store) {
  const listed: ScriptSummary[] = await dataFrom(store.url, 'GET /scripts');
  const steady = listed.filter((s) => s.status === 'active' && s.sale_price === null).reverse();
  const [paid, other] = steady.filter((script) => script.price > 0);
  const free = steady.find((script) => script.price === 0);
  if (!paid || !other || !free) throw new Error('The demo catalogue lacks paid or free scripts.');
  return { paid, other, free };
}

async function signInWithCart(page: Page, store: Store, items: Partial<ScriptSummary>[]) {
  const buyer = await createBuyer(store);
  await signIn(page, buyer);
  await page.evaluate((json) => localStorage.setItem('cart', json), JSON.stringify(items));
  return buyer;
}

test('a script that the seller granted by hand is in My Purchases', async ({ page, store }) => {
  const account = await createBuyer(store);
  await store.supabase
    .from('licences')
    .insert({ user_id: account.id, script_id: 'city-banking' })
    .throwOnError();
  await signIn(page, account);
  await visit(page, '/purchases');
  const row = page.getByRole('listitem').filter({ hasText: 'City Banking' });
  await expect(row.getByRole('button', { name: 'Download Script' })).toBeVisible();
});

test('Buy Now survives signing in, and only the paid script leaves the cart', async ({
  page,
  store,
}) => {
  const { paid, other } = await demoScripts(store);
  const { email, password } = await createBuyer(store);
  await page.goto('/robots.txt');
  await page.evaluate((json) => localStorage.setItem('cart', json), JSON.stringify([paid, other]));
  await visit(page, `/packages/${paid.id}`);
  await button(page, 'Buy Now').first().click();
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign In').click();

  await button(page, 'Pay').click();
  await expect(heading(page, 'Order Successful')).toBeVisible();
  await button(page, 'Stay here').click();
  await expect(page.getByRole('main')).toContainText(`$${paid.price.toFixed(2)}`);
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Clear Cart Manually').click();
  await expect(link(page, 'Cart')).toBeVisible();
});

test('a canceled payment keeps the cart, and can be completed from My Purchases', async ({
  page,
  store,
}) => {
  const { paid } = await demoScripts(store);
  const buyer = await signInWithCart(page, store, [paid]);
  const { url, sessionId } = await openCheckout(store, buyer, [paid.id]);
  await page.goto(url);
  await button(page, 'Cancel').click();
  await expect(heading(page, 'Payment Canceled')).toBeVisible();
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  await visit(page, '/purchases');
  await expect(page.getByRole('article')).toContainText('Processing');
  await expect(button(page, 'Download Script')).toHaveCount(0);
  await button(page, 'Complete Payment').click();
  await button(page, 'Pay').click();
  await expect(heading(page, 'Order Successful')).toBeVisible();
  await expect(page).toHaveURL(new RegExp(sessionId));
  await expect(link(page, 'Cart')).toBeVisible();
});

test('a slow payment gives no download, and keeps the cart, until it clears', async ({
  page,
  store,
}) => {
  const { paid } = await demoScripts(store);
  const buyer = await signInWithCart(page, store, [paid]);
  const { url, sessionId } = await openCheckout(store, buyer, [paid.id]);
  await page.goto(url);
  await button(page, 'Succeed after a minute').click();
  await expect(heading(page, 'Payment Pending')).toBeVisible();
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
  await link(page, 'Go to Purchases Now').click();
  await expect(page.getByText('Download available after payment is completed')).toBeVisible();

  await createSandboxControl(store.sandboxUrl).stripe.settleDelayedPayment(sessionId);
  await page.reload();
  await expect(button(page, 'Download Script')).toBeVisible();
});

test('a price that has risen must be accepted before payment opens', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/stripe-checkout/create-session', 409);
  const { paid } = await demoScripts(store);
  await signInWithCart(page, store, [{ ...paid, price: 1 }]);
  await visit(page, '/stripe-checkout');
  await expect(page.getByRole('alert')).toContainText('Failed to create checkout session');
  await expect(page.getByRole('main').getByRole('listitem')).toContainText(paid.price.toFixed(2));
  await expectAccessible(page);

  await button(page, 'Continue to Payment').click();
  await expect(button(page, 'Pay')).toBeVisible();
});

test('a free order needs no payment, and moves on to My Purchases by itself', async ({
  page,
  store,
}) => {
  await signInWithCart(page, store, [(await demoScripts(store)).free]);
  await page.clock.install();
  await page.goto('/stripe-checkout');
  await expect(heading(page, 'Order Successful')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('FREE');
  await page.clock.fastForward(7000);
  await expect(button(page, 'Download Script')).toBeVisible();
});

test('the return page does not claim success when the store cannot confirm', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/stripe-checkout/success');
  const { paid } = await demoScripts(store);
  const buyer = await signInWithCart(page, store, [paid]);
  await page.goto((await openCheckout(store, buyer, [paid.id])).url);
  await page.route('**/api/stripe-checkout/success*', (route) => route.abort(), { times: 3 });
  await button(page, 'Pay').click();
  await expect(heading(page, 'Confirmation Delayed')).toBeVisible();
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  await button(page, 'Check Again').click();
  await expect(heading(page, 'Order Successful')).toBeVisible();
});

test('each script of an order downloads, and only its buyer sees the order', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  const { paid, other } = await demoScripts(store);
  const buyer = await signInWithCart(page, store, []);
  const orderId = await buy(store, buyer, [paid.id, other.id]);
  await visit(page, '/purchases');
  await expect(button(page, 'Download Script')).toHaveCount(2);
  await expectAccessible(page);

  await link(page, 'View Details').click();
  await expect(heading(page, `Order #${orderId.slice(0, 8)}`)).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await page
    .getByRole('listitem')
    .filter({ hasText: other.name })
    .getByRole('button', { name: 'Download Script' })
    .click();
  const { fileName } = await dataFrom(store.url, `GET /download/script/${other.id}`, {
    token: buyer.token,
  });
  expect((await download).suggestedFilename()).toBe(fileName);

  allowFailedRequest(`/api/user/purchases/${orderId}`, 404);
  await signIn(page, await createBuyer(store));
  await visit(page, `/purchases/${orderId}`);
  await expect(heading(page, 'Purchase not found')).toBeVisible();
});
