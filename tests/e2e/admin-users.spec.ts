import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import {
  adminAccount,
  buy,
  createBuyer,
  publishScript,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';

test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

test('a user is found, promoted, blocked, restored and deleted from the list', async ({
  page,
  store,
}) => {
  const user = await createBuyer(store);
  await page.goto('/admin/users?page=999');
  await expect(page.getByText(/^Showing \d+ to/)).toBeVisible();
  await page.getByRole('searchbox').fill(user.username);
  await expect(page).toHaveURL(`/admin/users?search=${user.username}`);
  await expect(page.getByText('Showing 1 to 1 of 1')).toBeVisible();
  const row = page.getByRole('row', { name: user.username });
  await expect(row).toContainText(/0 items.*\$0\.00/);
  await expectAccessible(page);

  await row.getByRole('combobox').press('a');
  await page.keyboard.press('Escape');
  await expect(row.getByRole('combobox')).toHaveValue('user');
  await row.getByRole('combobox').selectOption('Admin');
  await expect(page.getByText('User role updated to admin')).toBeVisible();
  for (const [action, status] of Object.entries({
    Suspend: 'Suspended',
    Activate: 'Active',
    Ban: 'Banned',
    Unban: 'Active',
  })) {
    await row.getByRole('button', { name: `${action} ${user.username}`, exact: true }).click();
    await expect(row.getByRole('cell', { name: status, exact: true })).toBeVisible();
  }

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  expect((await download).suggestedFilename()).toMatch(/^customers.*\.csv$/);

  await row.getByRole('button', { name: 'Delete' }).click();
  const dialog = page.getByRole('alertdialog', { name: 'Delete User Account' });
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(
    page.getByText(`User ${user.username} has been deleted successfully.`),
  ).toBeVisible();
  await expect(page.getByRole('heading', { name: 'No users found' })).toBeVisible();
});

test('an invited user chooses a password from the mailed link', async ({
  page,
  store,
  newVisitor,
  allowFailedRequest,
}) => {
  const username = unique('guest');
  const email = `${username}@example.com`;
  await page.goto('/admin/users');
  await page.getByRole('button', { name: 'Add New User' }).click();
  const address = page.getByRole('textbox', { name: 'Email' });
  await page.getByRole('textbox', { name: 'Username' }).fill(username);
  await address.fill('buyer@example.com');
  allowFailedRequest('/api/admin/users', 409);
  await address.press('Enter');
  await expect(address).toHaveAccessibleDescription('That email address is already in use');
  await address.fill(email);
  await page.getByRole('button', { name: 'Send Invitation' }).click();
  await expect(page.getByRole('row', { name: username })).toContainText('Invited');

  const guest = await newVisitor();
  const { text } = await store.mailTo(email, /invited/);
  await visit(guest, /http\S+reset-password\/[\w-]+/.exec(text)?.[0] ?? '');
  await guest.getByLabel('New Password', { exact: true }).fill('a chosen password');
  await guest.getByLabel('Confirm New Password').fill('a chosen password');
  await guest.getByRole('button', { name: 'Reset Password' }).click();
  await expect(guest.getByRole('heading', { name: 'Password Reset Complete' })).toBeVisible();
});

test("on a phone, a user's page takes notes, grants, revokes and deletes", async ({
  page,
  store,
}) => {
  const user = await createBuyer(store);
  const script = await publishScript(store);
  const orderId = await buy(store, user, [script.id]);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/admin/users/${user.id}`);
  await expect(page.getByRole('table', { name: 'Orders' })).toContainText(orderId.slice(0, 8));
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

  await page.getByRole('textbox', { name: 'Notes' }).fill('Runs two servers');
  await page.getByRole('button', { name: 'Save Notes' }).click();
  await expect(page.getByText('Notes saved')).toBeVisible();

  const dialog = page.getByRole('alertdialog');
  const licences = page.getByRole('table', { name: 'Licences' });
  await page.getByRole('button', { name: `Revoke ${script.name}` }).click();
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await expect(licences).toContainText('Revoked');
  await page.getByRole('button', { name: 'Grant a Script' }).click();
  await dialog.getByRole('combobox', { name: 'Script' }).selectOption(script.name);
  await dialog.getByRole('button', { name: 'Grant' }).click();
  await expect(licences.getByRole('row', { name: 'By hand' })).toContainText('Active');

  await page.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page).toHaveURL('/admin/users');
});

test('an admin who gives up the role is asked first, then leaves', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  // The header polls the site's status, and may do so just after the role has gone.
  allowFailedRequest('/api/admin/site', 403);
  const self = await createBuyer(store, { role: 'admin' });
  await signIn(page, self);
  await page.goto(`/admin/users/${self.id}`);
  await page.getByRole('combobox', { name: 'Role' }).selectOption('User');
  await page.getByRole('button', { name: 'Give Up Access' }).click();
  await expect(page).toHaveURL('/');
});
