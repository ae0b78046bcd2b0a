import type { Page } from '@playwright/test';
import { dataFrom } from '#tests/support/api-client.ts';
import {
  expect,
  expectAccessible,
  hydrated,
  type Store,
  test,
  visit,
} from '#tests/support/browser.ts';
import {
  type Account,
  adminAccount,
  adminApi,
  createBuyer,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';
import {
  button,
  FUEL,
  GARAGE,
  heading,
  link,
  payByCard,
  signInWithCart,
} from './checkout-steps.ts';

const summary = (page: Page) => page.getByRole('region', { name: 'Order Summary' });
const codeField = (page: Page) => page.getByLabel('Coupon code');

async function expectPayPage(page: Page, store: Store, total: string) {
  await page.waitForURL(({ origin }) => origin === new URL(store.sandboxUrl).origin);
  await expect(page.locator('body')).toContainText(total);
}

test("a coupon goes from the admin's form, by its link, to a purchase and its refund", async ({
  page,
  store,
  newVisitor,
  allowFailedRequest,
}) => {
  test.slow();
  const code = unique('LAUNCH').toUpperCase();
  const seller = await newVisitor({ permissions: ['clipboard-read', 'clipboard-write'] });
  await signIn(seller, await adminAccount(store));
  await visit(seller, '/admin/coupons');
  await button(seller, 'New Coupon').click();
  await seller.getByLabel('Code', { exact: true }).fill(code.toLowerCase());
  await seller.getByLabel('Percentage', { exact: true }).fill('20%');
  await seller.getByLabel('Applies to').selectOption('Chosen scripts');
  await seller.getByRole('checkbox', { name: GARAGE.name }).check();
  await seller.getByLabel('Uses in total').fill('ten');
  await seller.getByLabel('Ends').pressSequentially('12');
  allowFailedRequest('/api/admin/coupons', 400);
  await button(seller, 'Create Coupon').click();
  await expect(seller.getByRole('alert')).toContainText([/valid date/, /whole number/]);
  await expectAccessible(seller);
  await seller.getByLabel('Ends').fill('2999-12-31T12:00');
  await seller.getByLabel('Uses in total').fill('10');
  await button(seller, 'Create Coupon').click();
  await button(seller, `Copy the link for ${code}`).click();
  await expect(seller.getByText('Copied')).toBeVisible();

  const buyer = await signInWithCart(page, store, [GARAGE, FUEL]);
  await visit(page, await seller.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByText('Your coupon is saved for checkout.')).toBeVisible();
  await expect(page).toHaveURL('/packages');
  await visit(page, '/cart');
  await expect(summary(page)).toContainText(`Coupon ${code}-$5.00`);
  await expectAccessible(page);
  await link(page, 'Check out on this site').click();
  await expect(codeField(page)).toHaveValue(code);
  await expect(summary(page)).toContainText('Total$32.98');
  await button(page, 'Continue to Payment').click();
  await payByCard(page, '4242424242424242', '$32.98');
  await expect(heading(page, 'Order Successful')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('coupon'))).toBe('');

  const [order] = await dataFrom(store.url, 'GET /user/purchases', { token: buyer.token });
  await visit(page, `/purchases/${order.id}`);
  await expect(page.getByRole('main')).toContainText(`Coupon ${code}-$5.00`);
  await button(page, 'Request Refund').click();
  await page.getByRole('checkbox', { name: FUEL.name }).uncheck();
  await button(page, 'Send Request').click();
  await expect(page.getByRole('region', { name: 'Refunds' })).toContainText('Awaiting answer');

  const admin = await adminApi(store);
  const [request] = (await admin(`GET /admin/purchases/${order.id}`)).refund_requests;
  const refunded = await admin(`POST /admin/refund-requests/${request.id}/approve`, {});
  expect(refunded.refunded_amount).toBe(19.99);
  await visit(seller, `/admin/purchases/${order.id}`);
  await expect(seller.getByRole('region', { name: 'Purchased Items' })).toContainText(
    `Coupon ${code}-$5.00`,
  );
  await visit(seller, '/admin/coupons');
  await button(seller, `Switch off ${code}`).click();
  await expect(seller.getByRole('row', { name: code })).toContainText(
    /Off20% off 1 script.*1 of 10\$0\.00\$12\.99/,
  );
  await expectAccessible(seller);
});

test('a refused code says why in the cart, and the purchase goes on without it', async ({
  page,
  store,
}) => {
  await signInWithCart(page, store, [GARAGE]);
  await visit(page, '/cart');
  await codeField(page).fill(unique('typo'));
  await codeField(page).press('Enter');
  await expect(summary(page).getByRole('alert')).toHaveText('There is no coupon with that code.');
  await expect.poll(() => page.evaluate(() => localStorage.getItem('coupon'))).toBe('');
  await expect(codeField(page)).toHaveValue(/^TYPO-/);
  await button(page, 'Checkout').click();
  await expectPayPage(page, store, '$24.99');
});

async function logIn(page: Page, { email, password }: Account) {
  await page.waitForURL(/\/login/);
  await hydrated(page);
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

async function fiveOff(store: Store) {
  const admin = await adminApi(store);
  const coupon = await admin('POST /admin/coupons', {
    code: unique('FIVE'),
    amount: 5,
    scope: 'store',
  });
  return { admin, id: coupon.id, code: coupon.code };
}

test("Buy Now shows a link's coupon after sign-in, and turning back frees it", async ({
  page,
  store,
}) => {
  const { admin, id, code } = await fiveOff(store);
  await visit(page, `/packages/${GARAGE.id}?coupon=${code.toLowerCase()}`);
  await button(page, 'Buy Now').click();
  await logIn(page, await createBuyer(store));
  await expect(summary(page)).toContainText(`Coupon ${code}-$5.00`);
  await page.getByRole('button', { name: /^Continue to/ }).click();
  await expectPayPage(page, store, '$19.99');
  expect(await admin('GET /admin/coupons')).toContainEqual(
    expect.objectContaining({ id, held: 1 }),
  );

  await page.getByRole('button', { name: /cancel/i }).click();
  await expect
    .poll(() => admin('GET /admin/coupons'))
    .toContainEqual(expect.objectContaining({ id, held: 0 }));
});

test('a coupon that ends during sign-in is not dropped unasked', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  const { admin, id, code } = await fiveOff(store);
  await visit(page, `/packages/${GARAGE.id}`);
  await page.evaluate((json) => localStorage.setItem('cart', json), JSON.stringify([GARAGE]));
  await visit(page, `/cart?coupon=${code}`);
  await expect(summary(page)).toContainText('Total$19.99');
  await button(page, 'Checkout').click();
  await admin(`PUT /admin/coupons/${id}/active`, { is_active: false });
  allowFailedRequest('/api/stripe-checkout/create-session', 400);
  await logIn(page, await createBuyer(store));

  await expect(page.getByRole('alert')).toContainText('This coupon is no longer offered.');
  await expect(page.getByRole('main')).toContainText('Total$24.99');
  await expectAccessible(page);
  await button(page, 'Continue Without the Coupon').click();
  await expectPayPage(page, store, '$24.99');
});
