import type { Page } from '@playwright/test';
import { test as base, expect, expectAccessible } from '#tests/support/browser.ts';
import { createBuyer, signIn } from '#tests/support/e2e-data.ts';
import { startReceiver } from '#tests/support/receiver.ts';
import { samplePicture } from '#tests/support/sample-files.ts';

// Only the columns that these tests change are put back, since other tests change the rest.
const CHANGED = 'favicon_url, uploaded_pictures, mail_from_name, secrets';

const test = base.extend<{ admin: { email: string } }>({
  admin: [
    async ({ page, store }, use) => {
      const settings = () => store.supabase.from('settings');
      const { data: before } = await settings().select(CHANGED).single().throwOnError();
      const admin = await createBuyer(store, { role: 'admin' });
      await signIn(page, admin);
      await use(admin);
      await settings().update(before).eq('singleton', true).throwOnError();
    },
    { auto: true },
  ],
});

const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function save(page: Page) {
  await press(page, 'Save Settings');
  await expect(page.getByText('Settings successfully updated!')).toBeVisible();
}

test('edits on several tabs are saved together, and the saved sender is used', async ({
  page,
  store,
  admin,
}) => {
  await page.goto('/admin/settings');
  const icon = { name: 'icon.png', mimeType: 'image/png', buffer: await samplePicture() };
  await page.getByLabel('Favicon', { exact: true }).setInputFiles(icon);
  await expectAccessible(page);
  await openTab(page, 'Email');
  await expect(page.getByLabel('SMTP Host')).toBeDisabled();
  await expect(page.getByLabel('SMTP Host')).toHaveAccessibleDescription(/Fixed by SMTP_HOST/);
  await page.getByLabel('From Name').fill('Night Desk');
  await expect(page.getByRole('button', { name: 'Send Test Email' })).toBeDisabled();
  await save(page);
  await expect(page.getByText('Settings successfully updated!')).toBeHidden();

  await page.reload();
  await expect(page.getByLabel('From Name')).toHaveValue('Night Desk');
  await press(page, 'Send Test Email');
  await expect(page.getByText(`accepted a test email to ${admin.email}`)).toBeVisible();
  expect(await store.mailTo(admin.email)).toMatchObject({
    from: expect.stringContaining('Night Desk'),
  });
  await expectAccessible(page);
  await openTab(page, 'General');
  await expect(page.getByLabel('Favicon URL')).toHaveValue(/\/media\/.*\.png$/);
});

test('a refusal opens the tab of its cause and keeps what was typed, until Reset', async ({
  page,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/admin/settings', 400);
  await page.goto('/admin/settings');
  const logo = page.getByLabel('Logo URL');
  await logo.fill('https://example.com/logo.png');
  await logo.blur();
  await expect(logo).toHaveAccessibleDescription(/would not show a picture from example.com/);

  await openTab(page, 'Payment');
  await press(page, 'Test Stripe');
  await expect(page.getByText('Stripe accepted the secret key, in test mode.')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Save Settings');
  await expect(logo).toBeFocused();
  await expect(logo).toHaveValue('https://example.com/logo.png');

  await page.getByRole('link', { name: 'Categories' }).click();
  await press(page, 'Keep Editing');
  await press(page, 'Reset');
  await expect(logo).toHaveValue('');
});

test('on a phone, a secret is saved, tested, never shown and removed', async ({ page }) => {
  using chat = await startReceiver();
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/admin/settings?tab=integration');
  const webhook = page.getByLabel('Discord Webhook URL', { exact: true });
  await webhook.fill(`${chat.url}/hook`);
  await save(page);
  await expect(webhook).toHaveValue('');

  await press(page, 'Send Test Message');
  await expect(page.getByText('A test message was posted.')).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

  await press(page, 'Remove Discord Webhook URL');
  await press(page, 'Save Settings');
  await press(page, 'Send Test Message');
  await expect(page.getByRole('alert')).toContainText('The chat webhook is not set up');
});
