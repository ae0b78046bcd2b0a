import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, type Store, test } from '#tests/support/browser.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';

test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

async function paidOrder(store: Store, ids: string[]) {
  const buyer = await createBuyer(store);
  const id = await buy(store, buyer, ids);
  const { transaction_id } = await (await adminApi(store))(`GET /admin/purchases/${id}`);
  const sandbox = createSandboxControl(store.sandboxUrl);
  return { id, buyer, sandbox, session: transaction_id as string };
}

async function savedBy(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}

test('filters and page stay in the address, and the export holds every match', async ({
  page,
  store,
}) => {
  const billing_email = `${unique('bulk')}@example.com`;
  const orders = Array.from({ length: 1012 }, (_, index) => ({
    status: index === 0 ? 'failed' : 'canceled',
    billing_email,
    created_at: '2020-06-15T12:00:00Z',
    payment_method: 'paypal',
    currency: 'EUR',
    subtotal: 500,
    tax: 0,
    total: 500,
    tax_rate: 0,
    tax_included: false,
    reverse_charge: false,
  }));
  await store.supabase.from('orders').insert(orders).throwOnError();

  try {
    await page.goto('/admin/purchases');
    await page.getByRole('searchbox').fill(billing_email);
    await page.getByLabel('Payment Status').selectOption('Canceled');
    await page.getByLabel('Start Date').fill('2020-06-15');
    await page.getByLabel('End Date').fill('2020-06-14');
    await expect(page.getByText('This is before the start date')).toBeVisible();
    await page.getByLabel('End Date').fill('2020-06-15');
    await page.getByRole('button', { name: 'Apply Filters' }).click();
    await expect(page.getByText('Showing 1 to 10 of 1011 results')).toBeVisible();
    await expect(page.getByRole('row').last()).toContainText(/Unknown€5\.00CANCELEDPayPalN\/A/);
    await expectAccessible(page);

    const csv = await savedBy(page, page.getByRole('button', { name: 'Export CSV' }));
    expect(csv.trimEnd().split('\r\n')).toHaveLength(1 + 1011);

    await page.goto(`${page.url()}&page=999`);
    await expect(page.getByText('Showing 1011 to 1011 of 1011 results')).toBeVisible();
    await expect(page.getByRole('searchbox')).toHaveValue(billing_email);

    await page.getByLabel('Payment Status').selectOption('Refunded');
    await page.getByRole('button', { name: 'Apply Filters' }).click();
    await expect(page.getByText('No purchases found matching the criteria')).toBeVisible();
    await page.getByRole('button', { name: 'Reset' }).click();
    await expect(page).toHaveURL('/admin/purchases');
    await expect(page.getByRole('searchbox')).toBeEmpty();
  } finally {
    await store.supabase.from('orders').delete().match({ billing_email }).throwOnError();
  }
});

test('licences follow a status, and "Refunded" returns the money only if asked', async ({
  page,
  store,
}) => {
  const { id, sandbox, session } = await paidOrder(store, [(await publishScript(store)).id]);
  await page.goto(`/admin/purchases?search=${id}`);
  await page.getByLabel('Change the status').selectOption('Refunded');
  await page.getByRole('radio', { name: 'Only change the status' }).check();
  await page.getByRole('button', { name: 'Mark as Refunded' }).click();
  await expect(page.getByRole('cell', { name: 'REFUNDED', exact: true })).toBeVisible();
  expect((await sandbox.payment(session)).refunded).toBe(0);

  await page.getByRole('link', { name: 'View', exact: true }).click();
  const items = page.getByRole('table', { name: 'Purchased Items' });
  await expect(items).toContainText('Revoked');
  await page.getByLabel('Change the payment status').selectOption('Completed');
  await expect(items).toContainText('Active');
  await expect(
    page.getByRole('main').getByText('Payment status successfully updated!'),
  ).toBeVisible();

  await page.getByLabel('Change the payment status').selectOption('Refunded');
  await page.getByRole('button', { name: 'Refund $10.00' }).click();
  await expect(page.getByText('The refund has been made.')).toBeVisible();
  expect((await sandbox.payment(session)).refunded).toBe(1000);
  await expect(page.getByRole('region', { name: 'Payment Processing History' })).toContainText(
    /Order Created.*Payment Received.*Status Updated.*Refund Made/,
  );
  expect(await savedBy(page, page.getByRole('button', { name: 'as PDF' }).last())).toMatch(/^%PDF/);
});

test('a request is declined with a reason, and the next approved for one script', async ({
  page,
  store,
}) => {
  const [kept, returned] = [await publishScript(store), await publishScript(store, { price: 4 })];
  const { id, buyer, sandbox, session } = await paidOrder(store, [kept.id, returned.id]);
  const ask = () =>
    dataFrom(store.url, `POST /user/purchases/${id}/refund-request`, {
      token: buyer.token,
      body: { reason: 'not_working', message: 'It <b>crashes</b>' },
    });
  await ask();
  await page.goto('/admin/purchases');
  await page.getByRole('link', { name: `Review order ${id.slice(0, 8)}` }).click();
  await expect(page.getByText('It <b>crashes</b>')).toBeVisible();
  await page.getByRole('button', { name: 'Decline' }).click();
  await page.getByRole('button', { name: 'Decline Request' }).click();
  await expect(page.getByText('Please tell the buyer why')).toBeVisible();
  await page.getByLabel('Reason').fill('Version 2 fixes it.');
  await page.getByRole('button', { name: 'Decline Request' }).click();
  await expect(page.getByRole('figure', { name: 'You answered' })).toContainText('Version 2');

  await ask();
  await page.reload();
  await page.getByRole('button', { name: 'Approve' }).click();
  await page.getByRole('checkbox', { name: kept.name }).uncheck();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Refund $4.00' }).click();
  await expect(page.getByRole('row', { name: returned.name })).toContainText('Revoked');
  await expect(page.getByRole('row', { name: kept.name })).toContainText('Active');
  expect((await sandbox.payment(session)).refunded).toBe(400);

  await page.getByRole('button', { name: 'Refund', exact: true }).click();
  await page.getByRole('button', { name: 'Refund $10.00' }).click();
  await expect(page.getByText('REFUNDED', { exact: true })).toBeVisible();
});

test('a dispute shows its deadline, and one click saves and stages the evidence', async ({
  page,
  store,
}) => {
  const { id, buyer, sandbox, session } = await paidOrder(store, [(await publishScript(store)).id]);
  await sandbox.openDispute(session, { amount: 1000, inquiry: false });
  await page.goto('/admin/purchases');
  const matter = page.getByRole('listitem').filter({ hasText: `${buyer.email} disputes $10.00` });
  await expect(matter).toContainText(/Answer by .* days left/);
  await matter.getByRole('link').click();
  await expect(page).toHaveURL(`/admin/purchases/${id}`);

  const pack = await savedBy(page, page.getByRole('button', { name: 'Save Evidence Pack' }));
  expect(pack).toMatch(/^%PDF/);
  await expect(page.getByText('You must still submit the evidence')).toBeVisible();
  await expectAccessible(page);

  await sandbox.closeDispute(session, 'won');
  await page.getByRole('button', { name: 'Check with Provider' }).click();
  await expect(page.getByRole('region', { name: 'Dispute' })).toContainText('Won');
});

test('notes are kept, a receipt is sent again, and an alert is dismissed', async ({
  page,
  store,
}) => {
  const scripts = [await publishScript(store), await publishScript(store)];
  const { id, sandbox, session } = await paidOrder(
    store,
    scripts.map((script) => script.id),
  );
  await sandbox.refund(session, 123);
  await page.goto(`/admin/purchases/${id}`);
  await page.getByRole('textbox', { name: 'Notes' }).fill('Goodwill refund');
  await page.getByRole('button', { name: 'Save Notes' }).click();
  await expect(page.getByText('Notes saved')).toBeVisible();
  await page.getByRole('button', { name: 'Resend Receipt' }).click();
  await expect(page.getByText('Receipt Sent Again')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Notes' })).toHaveValue('Goodwill refund');

  await page.getByRole('link', { name: 'Back to Purchases' }).click();
  const review = page.getByRole('link', { name: `Review order ${id.slice(0, 8)}` });
  await page.getByRole('listitem').filter({ has: review }).getByRole('button').click();
  await expect(review).toBeHidden();
});

test('each failure is named, and a retry recovers', async ({ page, store, allowFailedRequest }) => {
  allowFailedRequest('/api/admin/purchases');
  await page.goto(`/admin/purchases/${randomUUID()}`);
  await expect(page.getByRole('heading', { name: 'Purchase not found' })).toBeVisible();

  // A refusal, since the client would spend seconds retrying a fault.
  const json = { success: false, code: 'rate_limited', message: 'Too many requests' };
  const refuseOnce = () =>
    page.route(/\/api\/admin\/purchases/, (route) => route.fulfill({ status: 429, json }), {
      times: 1,
    });
  const retry = page.getByRole('button', { name: 'Try Again' });
  const { id } = await paidOrder(store, [(await publishScript(store)).id]);

  await refuseOnce();
  await page.getByRole('link', { name: 'View All Purchases' }).click();
  await expect(
    page.getByText('Failed to load purchases data. Please try again later.'),
  ).toBeVisible();
  await retry.click();
  const link = page.getByRole('link', { name: id.slice(0, 8) });
  await expect(link).toBeVisible();

  await refuseOnce();
  await link.click();
  await expect(page.getByText('Failed to load purchase details')).toBeVisible();
  await retry.click();
  const status = page.getByLabel('Change the payment status');
  await expect(status).toBeVisible();

  await refuseOnce();
  await status.selectOption('Failed');
  await expect(
    page.getByText('Failed to update payment status. Please try again later.'),
  ).toBeVisible();
  await expect(status).toHaveValue('completed');
});

test("a script's current file downloads from its edit screen", async ({ page, store }) => {
  const { id } = await publishScript(store, { status: 'draft' });
  await page.goto(`/admin/scripts/${id}/edit`);
  await page.getByRole('tab', { name: 'Media' }).click();
  const file = await savedBy(page, page.getByRole('button', { name: 'Download the current file' }));
  expect(file).toMatch(/^PK/);
});
