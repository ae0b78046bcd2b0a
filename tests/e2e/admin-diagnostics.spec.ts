import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  adminAccount,
  buy,
  createBuyer,
  publishScript,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';

test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

test('the health checks reach every part of the store', async ({ page }) => {
  await page.goto('/admin/diagnostics');
  for (const part of ['Database', 'Storage', 'Stripe', 'PayPal', 'Mail']) {
    await expect(page.getByRole('row', { name: new RegExp(`^${part}`) })).toContainText('Working');
  }
  await expectAccessible(page);
});

test('a task that was given up on is retried from the outbox', async ({ page, store }) => {
  const cause = unique('Storage was down');
  const payload = { bucket: 'staging', keys: [unique('file')] };
  const task = { kind: 'discard_files', payload, attempts: 20, due_at: null, last_error: cause };
  await store.supabase.from('outbox').insert(task).throwOnError();

  await page.goto('/admin/diagnostics?tab=outbox');
  await page.getByLabel('Show').selectOption('Failed only');
  await expect(page).toHaveURL(/show=failed/);
  const row = page.getByRole('row', { name: cause });
  await expect(row).toContainText('Given up');
  await expectAccessible(page);
  await row.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByText('Trying again')).toBeVisible();
  await expect(row).toBeHidden();
});

test('on a phone, an order that disagrees with its provider is repaired', async ({
  page,
  store,
}) => {
  const [buyer, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  const orderId = await buy(store, buyer, [script.id]);
  const number = orderId.slice(0, 8);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/admin/diagnostics?tab=webhooks');
  await expect(page.getByRole('row', { name: number }).first()).toContainText('Handled');
  await expectAccessible(page);

  // A refund that was decided here, and never reached the provider.
  const payments = store.supabase.from('payments');
  const { data: payment } = await payments
    .select('id')
    .eq('order_id', orderId)
    .single()
    .throwOnError();
  const refund = { origin: 'seller', status: 'sending', amount: 400, item_ids: [] };
  await store.supabase
    .from('refunds')
    .insert({ ...refund, order_id: orderId, payment_id: payment.id })
    .throwOnError();

  await page.getByRole('tab', { name: 'Purchases' }).click();
  const row = page.getByRole('row', { name: number });
  await expect(row).toContainText('At Stripe: Nothing refunded');
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  await row.getByRole('button', { name: 'Repair' }).click();
  await expect(page.getByText('The order now follows Stripe')).toBeVisible();
  await expect(row).toBeHidden();
});
