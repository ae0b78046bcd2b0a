import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { callApi } from '#tests/support/api-client.ts';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { adminAccount, buy, createBuyer, signIn, unique } from '#tests/support/e2e-data.ts';
import { button, FUEL, heading, link, signInWithCart } from './checkout-steps.ts';

const CODE = 'print("adapted")';

const orderFor = (page: Page, framework: string) =>
  page.getByRole('article').filter({ hasText: `${FUEL.name}, adapted to ${framework}` });

test('an adaptation is requested, paid, delivered, downloaded by its buyer alone, and refunded', async ({
  page,
  store,
  newVisitor,
}) => {
  test.slow();
  const framework = unique('Core');
  const buyer = await signInWithCart(page, store, []);
  await buy(store, buyer, [FUEL.id]);
  await visit(page, '/purchases');
  await button(page, 'Request Adaptation').click();
  const dialog = page.getByRole('alertdialog');
  await expect(dialog).toContainText('Total$5.00');
  await dialog.getByLabel('Framework').selectOption('Another framework');
  await button(page, 'Continue to Payment').click();
  await expect(dialog.getByRole('alert')).toHaveText('Please name the framework');
  await dialog.getByLabel('Its name').fill(framework);
  await dialog.getByLabel('Notes').fill('We keep fuel in state bags.');
  await expectAccessible(page);
  await button(page, 'Continue to Payment').click();
  await page.locator('button[value="pay"]').click();
  await expect(heading(page, 'Order Successful')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('when your adaptation is ready');
  await link(page, 'Go to Purchases Now').click();
  const order = orderFor(page, framework);
  await expect(order).toContainText('Waiting for the seller');

  const seller = await newVisitor({ baseURL: store.url });
  await signIn(seller, await adminAccount(store));
  await visit(seller, '/admin/adaptations');
  await expect(orderFor(seller, framework)).toContainText('We keep fuel in state bags.');
  await expectAccessible(seller);
  await orderFor(seller, framework).getByRole('button', { name: 'Deliver' }).click();
  await seller
    .locator('input[type="file"]')
    .setInputFiles({ name: 'fuel.lua', mimeType: 'text/plain', buffer: Buffer.from(CODE) });
  await seller.getByLabel('Message').fill('Restart the resource.');
  await expectAccessible(seller);
  const delivery = seller.waitForResponse(/\/deliver/);
  await button(seller, 'Deliver File').click();
  const { id, order_id } = (await (await delivery).json()).data;
  await expect(orderFor(seller, framework)).toHaveCount(0);

  await visit(page, '/purchases');
  await expect(order).toContainText('Restart the resource.');
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Download Adaptation').click();
  expect(await readFile(await (await download).path(), 'utf8')).toBe(CODE);

  const other = await createBuyer(store);
  await buy(store, other, [FUEL.id]);
  expect((await callApi(store.url, `GET /download/adaptation/${id}`, other)).status).toBe(404);

  await order.getByRole('button', { name: 'Request Refund' }).click();
  await button(page, 'Send Request').click();
  await expect(order).toContainText('Refund requested');
  await visit(seller, `/admin/purchases/${order_id}`);
  await seller.getByRole('button', { name: /^Approve/ }).click();
  await button(seller, 'Refund $5.00').click();
  await expect(seller.getByText('The refund has been made.')).toBeVisible();

  await visit(page, '/purchases');
  await expect(order).toContainText('This adaptation was refunded.');
  await expect(button(page, 'Download Adaptation')).toHaveCount(0);
  await expect(button(page, 'Download Script')).toBeVisible();
});

test('a buyer who turns back at PayPal finds the unpaid request, and drops it', async ({
  page,
  store,
}) => {
  await buy(store, await signInWithCart(page, store, []), [FUEL.id]);
  await visit(page, '/purchases');
  await button(page, 'Request Adaptation').click();
  await expect(page.getByRole('alertdialog')).toContainText('Total$5.00');
  await page.getByLabel('Framework').selectOption('Qbox');
  await page.getByRole('radio', { name: /^PayPal/ }).check();
  await button(page, 'Continue to Payment').click();
  await page.locator('button[value="cancel"]').click();

  await expect(button(page, 'Complete Payment')).toBeVisible();
  await button(page, 'Drop Request').click();
  await expect(page.getByRole('main')).toContainText('This request was not paid for.');
  await expect(button(page, 'Complete Payment')).toHaveCount(0);
});
