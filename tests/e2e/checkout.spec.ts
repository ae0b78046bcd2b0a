import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import {
  button,
  cardFrame,
  freeScript,
  GARAGE,
  heading,
  link,
  payByCard,
  signInWithCart,
} from './checkout-steps.ts';

test.afterEach(({ store }) => createSandboxControl(store.sandboxUrl).clearFaults());

test('a declined card is explained, another one pays, and the store sees neither', async ({
  page,
  store,
}) => {
  const buyer = await signInWithCart(page, store, [GARAGE]);
  const sentToStore: string[] = [];
  page.on('request', (request) => {
    if (request.url().startsWith(store.url)) sentToStore.push(request.postData() ?? '');
  });
  await visit(page, '/cart');
  await link(page, 'Check out on this site').click();
  await expect(page.getByLabel('Email Address')).toHaveValue(buyer.email);
  await page.getByLabel('Email Address').clear();
  await button(page, 'Continue to Payment').click();
  await expect(page.getByRole('alert')).toHaveText('Please provide your email address');
  await expectAccessible(page);

  await page.getByLabel('Email Address').fill(buyer.email);
  await page.getByLabel('Billing Address').fill('1 Main Street');
  await button(page, 'Continue to Payment').click();
  await button(page, 'Back to Details').click();
  await expect(page.getByLabel('Billing Address')).toHaveValue('1 Main Street');
  await button(page, 'Continue to Payment').click();

  await payByCard(page, '4000000000009995', '$24.99');
  await expect(page.getByRole('alert')).toContainText('Your card has insufficient funds');
  await expect(page.getByRole('alert')).toContainText('4242 4242 4242 4242');
  await expect(cardFrame(page).getByLabel('Card Holder')).toHaveValue('Ada Buyer');
  await expect(link(page, 'Cart, 1 item')).toBeVisible();
  await expectAccessible(page);

  await payByCard(page, '4000002500003155', '$24.99');
  const challenge = page.getByTitle('3-D Secure challenge').contentFrame();
  await challenge.getByRole('button', { name: 'Complete authentication' }).click();
  await expect(heading(page, 'Order Successful')).toBeVisible();
  await expect(link(page, 'Cart')).toBeVisible();
  expect(sentToStore.join()).not.toMatch(/4000 ?00(00|25) ?0000/);
  const orders = await dataFrom(store.url, 'GET /user/purchases', { token: buyer.token });
  expect(orders).toMatchObject([{ payment_status: 'completed' }]);
});

test('a free order asks for an email address and nothing else', async ({ page, store }) => {
  await signInWithCart(page, store, [await freeScript(store)]);
  await visit(page, '/checkout');
  await expect(page.getByText('FREE ORDER', { exact: true })).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(0);
  await button(page, 'Complete Free Order').click();
  await expect(page.getByText('Order processed successfully!')).toBeVisible();
  await link(page, 'View My Purchases').click();
  await expect(button(page, 'Download Script')).toBeVisible();
  await expect(button(page, 'Request Refund')).toHaveCount(0);

  await page.goto('/checkout');
  await expect(page).toHaveURL('/cart');
});

test('when Stripe or its form is down, the cart stays and there is a way on', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  const { card_form } = await dataFrom(store.url, 'GET /store');
  allowFailedRequest('/api/checkout', 502);
  allowFailedRequest(card_form.script_url);
  const sandbox = createSandboxControl(store.sandboxUrl);
  await signInWithCart(page, store, [GARAGE]);
  await visit(page, '/checkout');
  await sandbox.injectFault({ kind: 'server-error', path: '/v1/checkout/sessions', times: 9 });
  await button(page, 'Continue to Payment').click();
  await expect(page.getByRole('alert')).toContainText('Checkout failed');
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  await sandbox.clearFaults();
  await page.route(card_form.script_url, (route) => route.abort());
  await button(page, 'Continue to Payment').click();
  await expect(page.getByRole('alert')).toContainText('The card form could not be loaded');
  await button(page, "Pay on Stripe's Page").click();
  await button(page, 'Proceed to Payment Now').click();
  await button(page, 'Pay').click();
  await expect(heading(page, 'Order Successful')).toBeVisible();
});

test('a card that was charged is not called failed because the reply was lost', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest(/\/confirm$/);
  await signInWithCart(page, store, [GARAGE]);
  await visit(page, '/checkout');
  await button(page, 'Continue to Payment').click();
  await page.route(`${store.sandboxUrl}/**/confirm`, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await payByCard(page, '4242424242424242', '$24.99');
  await expect(heading(page, 'Order Successful')).toBeVisible();
});
