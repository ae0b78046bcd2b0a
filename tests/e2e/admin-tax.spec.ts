import { readFile } from 'node:fs/promises';
import { dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  adminAccount,
  adminApi,
  choose,
  createBuyer,
  publishScript,
  signIn,
} from '#tests/support/e2e-data.ts';

test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

test('tax by country is set up, charged and reported', async ({ page, store }) => {
  const admin = await adminApi(store);
  const { settings: before } = await admin('GET /admin/tax');
  try {
    await page.goto('/admin/tax');
    const save = page.getByRole('button', { name: 'Save Tax Settings' });
    const consent = page.getByRole('checkbox', { name: 'immediate delivery' });
    await expect(consent).not.toBeChecked();
    await page.getByRole('radio', { name: 'By country' }).check();
    await expect(consent).toBeChecked();
    await save.click();
    await expect(page.getByText('Add at least one country where you are registered')).toBeVisible();
    await expect(page.getByText('Invoices need your business name')).toBeVisible();

    await page.getByRole('button', { name: 'Add All EU Countries' }).click();
    await page.getByLabel('Country to add').selectOption('Norway');
    await page.getByRole('button', { name: 'Add', exact: true }).click();
    await page.getByRole('button', { name: 'Remove Malta' }).click();
    await page.getByLabel('Business name').fill('Example Scripts');
    await page.getByLabel('Business address').fill('1 Example Street');
    await page.getByLabel('Business country').selectOption('Ireland');
    await page.getByLabel('VAT number').fill('IE1234567T');
    await page.getByLabel('Own rate for Estonia').fill('high');
    await save.click();
    await expect(page.getByLabel('Own rate for Estonia')).toBeFocused();
    await expect(page.getByText('A tax rate is a percentage')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Own rate for Estonia').fill('12,5%');
    await save.click();
    await expect(page.getByText('Tax settings saved')).toBeVisible();
    await expect(page.getByText('Unsaved changes')).toBeHidden();
    const { settings } = await admin('GET /admin/tax');
    expect(settings.registrations).toHaveLength(27);
    expect(settings.require_consent).toBe(true);

    const { token } = await createBuyer(store);
    const items = [{ id: (await publishScript(store)).id }];
    const { url, sessionId } = await dataFrom(store.url, 'POST /stripe-checkout/create-session', {
      token,
      body: { items, billingInfo: { country: 'EE' }, consent: true },
    });
    await choose('pay', url);
    await dataFrom(store.url, 'POST /stripe-checkout/success', { token, body: { sessionId } });

    await page.getByRole('tab', { name: 'Report' }).click();
    await page.reload();
    await expect(page.getByRole('row', { name: 'Estonia' })).toContainText('$10.00$1.25$11.25');
    await expectAccessible(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export CSV' }).click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain('EE,Estonia,USD,12.5');
  } finally {
    await admin('PUT /admin/tax', before);
  }
});

test('the currency changes only once every price is confirmed', async ({ page, store }) => {
  const admin = await adminApi(store);
  const { id, name } = await publishScript(store, { sale_price: 8, sale_active: true });
  const prices = await admin('GET /admin/scripts');
  await page.goto('/admin/settings');
  await page.getByRole('tab', { name: 'Payment' }).click();
  await page.getByRole('button', { name: 'Change Currency' }).click();
  await page.getByLabel('New currency').selectOption('GBP');
  const script = page.getByRole('group', { name });
  const sell = page.getByRole('button', { name: 'Sell in GBP' });
  await script.getByLabel('Price (GBP)', { exact: true }).fill('7,50');
  await sell.click();
  await expect(script).toContainText('Sale price must be lower than regular price');
  await expect(page.getByText('Please confirm the prices first')).toBeVisible();
  await expectAccessible(page);

  await script.getByLabel('Sale price').fill('£6');
  await page.getByRole('checkbox', { name: 'I have checked' }).check();
  try {
    await sell.click();
    await expect(page.getByRole('group', { name: 'Currency' })).toContainText('sells in GBP');
    expect(await admin(`GET /admin/scripts/${id}`)).toMatchObject({ price: 7.5, sale_price: 6 });
  } finally {
    await admin('PUT /admin/currency', { currency: 'USD', prices });
  }
});
