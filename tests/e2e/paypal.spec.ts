import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { adminApi } from '#tests/support/e2e-data.ts';
import { button, FUEL, GARAGE, heading, link, signInWithCart } from './checkout-steps.ts';

test.afterEach(({ store }) => createSandboxControl(store.sandboxUrl).clearFaults());

test("a script's PayPal button buys it alone, and leaves the cart as it was", async ({
  page,
  store,
}) => {
  await signInWithCart(page, store, [FUEL]);
  await visit(page, `/packages/${GARAGE.id}`);
  await button(page, 'Pay with PayPal').click();
  await button(page, 'Pay').click();
  await expect(heading(page, 'Payment Successful')).toBeVisible();
  await expect(page.getByRole('definition')).toHaveText([/^#/, 'Completed', '$24.99']);
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
  await expectAccessible(page);

  const token = new URL(page.url()).searchParams.get('token');
  await page.goto(`/checkout/paypal/cancel?token=${token}`);
  await expect(heading(page, 'Payment Successful')).toBeVisible();
});

test('canceling, or a refused capture, keeps the cart', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/paypal-checkout/success', 402);
  await signInWithCart(page, store, [GARAGE]);
  await visit(page, '/cart');
  await button(page, 'Pay with PayPal').click();
  await button(page, 'Cancel').click();
  await expect(heading(page, 'Payment Canceled')).toBeVisible();
  await link(page, 'Return to Cart').click();

  await button(page, 'Pay with PayPal').click();
  await button(page, 'Approve, then capture as declined').click();
  await expect(heading(page, 'Payment Error')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('you have not been charged');
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
});

test('the countdown to PayPal can be stopped, and the order paid later', async ({
  page,
  store,
}) => {
  await signInWithCart(page, store, [GARAGE]);
  await page.clock.install();
  await visit(page, '/checkout');
  await page.getByRole('radio', { name: 'PayPal' }).check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Continue to PayPal').click();
  await button(page, 'Stop automatic redirect').click();
  await page.clock.fastForward(10_000);
  await page.clock.resume();
  await expectAccessible(page);
  await expect(button(page, 'Proceed to PayPal')).toBeVisible();

  await visit(page, '/purchases');
  await button(page, 'Complete Payment').click();
  await button(page, 'Pay').click();
  await expect(heading(page, 'Payment Successful')).toBeVisible();
  await expect(link(page, 'Cart')).toBeVisible();
});

test('an order placed while PayPal was down can be completed once it is back', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/paypal-checkout/create-session', 502);
  const sandbox = createSandboxControl(store.sandboxUrl);
  await signInWithCart(page, store, [GARAGE]);
  await sandbox.injectFault({ kind: 'odd-body', path: '/v2/checkout/orders', times: 30 });
  await visit(page, '/cart');
  await button(page, 'Pay with PayPal').click();
  await expect(page.getByRole('main')).toContainText('Failed to create PayPal checkout session');
  await expect(button(page, 'Pay with PayPal')).toBeVisible();
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  await sandbox.clearFaults();
  await visit(page, '/purchases');
  await button(page, 'Complete Payment').click();
  await button(page, 'Pay').click();
  await expect(heading(page, 'Payment Successful')).toBeVisible();
});

test.describe('with PayPal switched off', () => {
  test.beforeEach(async ({ store }) => {
    await (
      await adminApi(store)
    )('PUT /admin/settings', { paypal_enabled: false });
  });
  test.afterEach(async ({ store }) => {
    await (
      await adminApi(store)
    )('PUT /admin/settings', { paypal_enabled: true });
  });

  test('no page offers it', async ({ page, store }) => {
    await signInWithCart(page, store, [GARAGE]);
    for (const path of [`/packages/${GARAGE.id}`, '/cart']) {
      await visit(page, path);
      await expect(page.getByRole('button', { name: /^(Buy Now|Checkout)$/ })).toBeVisible();
      await expect(button(page, 'Pay with PayPal')).toHaveCount(0);
    }
    await page.goto('/paypal-checkout');
    await expect(page.getByRole('radio', { name: 'Credit Card' })).toBeChecked();
    await expect(page.getByRole('radio')).toHaveCount(1);
  });
});
