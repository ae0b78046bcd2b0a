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

test('search, status, sort and page are kept in the address', async ({ page, store }) => {
  const tag = `${unique('set')} 50%_"off",`;
  await Promise.all(
    [1, 2, 3, 4, 5, 6, 7].map((price) =>
      publishScript(store, { name: `${tag} ${price}`, price, status: 'draft' }),
    ),
  );
  await page.goto('/admin/scripts');
  await page.getByRole('searchbox').pressSequentially(tag);
  await page.getByLabel('Sort by').selectOption('Price high to low');
  const rows = page.getByRole('row', { name: tag });
  await expect(rows).toContainText(['$7.00', '$6.00', '$5.00', '$4.00', '$3.00', '$2.00']);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page).toHaveURL(/page=2/);
  await page.reload();
  await expect(rows).toHaveText([/\$1\.00/]);
  await expect(page.getByRole('searchbox')).toHaveValue(tag);

  await page.getByRole('combobox', { name: 'Status' }).selectOption('Active');
  await expect(page.getByText('No scripts found')).toBeVisible();
  await page.getByRole('link', { name: 'Clear Filters' }).click();
  await expect(page).toHaveURL('/admin/scripts');
});

test('a draft is previewed, activated, deactivated and deleted', async ({ page, store }) => {
  const { id, name } = await publishScript(store, { status: 'draft' });
  await page.goto('/admin/scripts');
  const row = page.getByRole('row', { name });
  await row.getByRole('link', { name: 'View' }).click();
  await expect(page.getByRole('article')).toContainText('It does one thing.');
  await expectAccessible(page);
  await page.goBack();

  await row.getByRole('button', { name: 'Activate' }).click();
  await expect(page.getByText('Script status updated to active')).toBeVisible();
  await expect(await page.request.get(`/api/scripts/${id}`)).toBeOK();
  await row.getByRole('button', { name: 'Deactivate' }).click();
  await expect(row).toContainText('Inactive');

  await row.getByRole('button', { name: 'Delete' }).click();
  const dialog = page.getByRole('alertdialog');
  await expect(dialog).toContainText('Are you sure you want to delete this script?');
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Script deleted successfully')).toBeVisible();
  await expect(row).toHaveCount(0);
});

test('deleting a sold script archives it', async ({ page, store }) => {
  const { id, name } = await publishScript(store);
  await buy(store, await createBuyer(store), [id]);
  await page.goto('/admin/scripts');
  await page.getByRole('button', { name: `Delete ${name}` }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('Script archived. Buyers keep their downloads.')).toBeVisible();
  await expect(page.getByRole('row', { name })).toHaveCount(0);
});

test('a list that fails to load says so, and can be retried', async ({
  page,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/admin/scripts', 429);
  await page.route('**/api/admin/scripts?*', (route) => route.fulfill({ status: 429 }), {
    times: 1,
  });
  await page.goto('/admin/scripts');
  await expect(page.getByRole('alert')).toContainText('Failed to load scripts data');
  await page.getByRole('button', { name: 'Try Again' }).click();
  await expect(page.getByText(/^Showing 1 to/)).toBeVisible();
});
