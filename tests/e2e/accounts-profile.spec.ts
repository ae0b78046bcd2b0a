import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, type Store, test, visit } from '#tests/support/browser.ts';
import { createBuyer, signIn } from '#tests/support/e2e-data.ts';
import { samplePicture } from '#tests/support/sample-files.ts';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openProfile(page: Page, store: Store) {
  const account = await createBuyer(store);
  await signIn(page, account);
  await visit(page, '/profile');
  return account;
}

test('the profile saves a name and a picture, and refuses what is not a picture', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/user/upload-avatar');
  await openProfile(page, store);
  const summary = page.getByRole('region', { name: 'Account summary' });
  const choose = (buffer: Buffer, mimeType = 'image/png') =>
    field(page, 'Choose Profile Image').setInputFiles({ name: 'me.png', mimeType, buffer });
  await expect(summary).toContainText('Not set');
  await expectAccessible(page);

  await choose(Buffer.from('<svg/>'), 'image/svg+xml');
  await expect(page.getByRole('alert')).toHaveText('Please select an image file');
  await choose(Buffer.alloc(2 * 1024 * 1024 + 1));
  await expect(page.getByRole('alert')).toHaveText('Image size must be less than 2MB');
  await field(page, 'First Name').fill('<b>Ada</b>');
  await choose(Buffer.from('only text'));
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('alert')).toHaveText('Please select an image file');

  await choose(Buffer.from(await samplePicture()));
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Profile updated successfully!')).toBeVisible();
  await expect(summary).toContainText('<b>Ada</b>');
  await expect(summary.locator('img')).not.toHaveJSProperty('naturalWidth', 0);

  await button(page, 'Remove').click();
  await button(page, 'Save Changes').click();
  await expect(summary.locator('img')).toHaveCount(0);
});

test('a new address applies only once its link is confirmed', async ({ page, store }) => {
  const { email, password } = await openProfile(page, store);
  const newEmail = `moved-${email}`;
  const summary = page.getByRole('region', { name: 'Account summary' });
  await field(page, 'Email').fill(newEmail);
  await button(page, 'Save Changes').click();
  await expect(page.getByText(`We sent a link to ${newEmail}`)).toBeVisible();
  await expect(summary).not.toContainText(newEmail);

  const { text } = await store.mailTo(newEmail, /Confirm/);
  await visit(page, /http\S+confirm-email\S+/.exec(text)?.[0] ?? '');
  await field(page, 'Password').fill(password);
  await button(page, 'Confirm New Address').click();
  await page.getByRole('link', { name: 'Go to My Profile' }).click();
  await expect(summary).toContainText(newEmail);
});

test('changing the password needs the current one, and switching tabs clears messages', async ({
  page,
  store,
  request,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/user/change-password', 400);
  const { email, password } = await openProfile(page, store);
  const next = 'a different password';
  await page.getByRole('tab', { name: 'Change Password' }).click();
  await field(page, 'Current Password').fill('not the password');
  await field(page, 'New Password').fill(next);
  await field(page, 'Confirm New Password').fill(next);
  await button(page, 'Update Password').click();
  await expect(page.getByRole('alert')).toHaveText('Current password is incorrect');

  await page.getByRole('tab', { name: 'Edit Profile' }).click();
  await page.getByRole('tab', { name: 'Change Password' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await field(page, 'Current Password').fill(password);
  await button(page, 'Update Password').click();
  await expect(page.getByText('Password updated successfully!')).toBeVisible();
  await expect(field(page, 'New Password')).toBeEmpty();
  await expect(await request.post('/api/auth/login', { data: { email, password: next } })).toBeOK();
});

test('users download their data, and delete their account with its password', async ({
  page,
  store,
  request,
}) => {
  const { email, password } = await openProfile(page, store);
  const download = page.waitForEvent('download');
  await button(page, 'Download My Data').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(email);

  await button(page, 'Delete My Account').click();
  await button(page, 'Delete Account').click();
  await expect(page.getByRole('alert')).toHaveText('Password is required');
  await field(page, 'Password').fill(password);
  await button(page, 'Delete Account').click();
  await expect(page).toHaveURL('/');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  expect((await request.post('/api/auth/login', { data: { email, password } })).status()).toBe(401);
});
