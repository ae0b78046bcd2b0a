import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import {
  adminAccount,
  adminApi,
  createBuyer,
  publishScript,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';

test('a visitor is sent to sign in, and a buyer is sent home', async ({ page, store }) => {
  await page.goto('/admin/categories');
  await expect(page).toHaveURL('/login?returnTo=%2Fadmin%2Fcategories');

  await signIn(page, await createBuyer(store));
  await page.goto('/admin/scripts');
  await expect(page).toHaveURL('/');
});

test('on a phone, an admin sees their name, uses the menu and logs out', async ({
  page,
  store,
}) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await signIn(page, await createBuyer(store, { role: 'admin', first_name: 'Ada' }));
  await page.goto('/admin');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Ada' })).toBeVisible();
  await expect(
    page.getByRole('region', { name: 'Total Sales' }).getByText('this month'),
  ).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);

  await page.getByRole('button', { name: 'Open menu' }).click();
  await page.getByRole('link', { name: 'Categories' }).click();
  await expect(page.getByRole('heading', { name: 'Categories' })).toBeVisible();

  const token = await page.evaluate(() => localStorage.getItem('authToken'));
  await page.getByRole('button', { name: 'Open menu' }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/login');
  const headers = { Authorization: `Bearer ${token}` };
  expect((await page.request.get('/api/admin/scripts', { headers })).status()).toBe(401);
});

test.describe('signed in as an admin', () => {
  test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

  test('package addresses lead to the script screens', async ({ page, store }) => {
    const { id } = await publishScript(store, { status: 'draft' });
    for (const [from, to] of Object.entries({
      '': '',
      '/create': '/new',
      [`/${id}`]: `/${id}/preview`,
      [`/${id}/edit`]: `/${id}/edit`,
    })) {
      await page.goto(`/admin/packages${from}`);
      await expect(page).toHaveURL(`/admin/scripts${to}`);
    }
    await page.goto('/admin/nowhere');
    await expect(page.getByRole('heading', { name: 'Page Not Found' })).toBeVisible();
  });

  test('a category is created, renamed, and deleted once no script uses it', async ({
    page,
    store,
    allowFailedRequest,
  }) => {
    const name = unique('Boats');
    await page.goto('/admin/categories');
    await page.getByRole('button', { name: 'Add New Category' }).click();
    await page.getByLabel('Name').fill('  ');
    await page.getByRole('button', { name: 'Create Category' }).click();
    await expect(page.getByLabel('Name')).toHaveAccessibleDescription('Category name is required');
    await expect(page.getByRole('button', { name: /^Edit / }).first()).toBeDisabled();
    await expectAccessible(page);

    await page.getByLabel('Name').fill(name);
    await page.keyboard.press('Enter');
    await expect(page.getByText('Category created successfully')).toBeVisible();
    const row = page.getByRole('row', { name });
    await expect(row).toContainText('No description');

    await row.getByRole('button', { name: 'Edit' }).click();
    await page.getByLabel('Name').fill(`${name} & Ships`);
    await page.getByRole('button', { name: 'Update Category' }).click();
    await expect(page.getByText('Category updated successfully')).toBeVisible();
    await expect(page.getByText('Category created successfully')).toHaveCount(0);
    await expect(row).toContainText('& Ships');

    const admin = await adminApi(store);
    const categories: { id: string; name: string }[] = await admin('GET /admin/categories');
    const category = categories.find((candidate) => candidate.name.startsWith(name));
    const script = await publishScript(store, { status: 'draft', category_ids: [category?.id] });
    allowFailedRequest('/api/scripts/categories/', 409);
    await row.getByRole('button', { name: 'Delete' }).click();
    const dialog = page.getByRole('alertdialog');
    await dialog.getByRole('button', { name: 'Delete' }).click();
    await expect(dialog.getByRole('alert')).toContainText(/script/);

    await admin(`DELETE /scripts/${script.id}`);
    await dialog.getByRole('button', { name: 'Delete' }).click();
    await expect(page.getByText('Category deleted successfully')).toBeVisible();
    await expect(row).toHaveCount(0);
  });

  test('the site status follows an edit, and a rebuild can be asked for', async ({
    page,
    store,
  }) => {
    await publishScript(store);
    await page.goto('/admin/scripts');
    await page.getByRole('button', { name: /^Site (update waiting|rebuilding)$/ }).click();
    await expectAccessible(page);

    const asked = page.waitForResponse('**/api/admin/site/rebuild?*');
    await page.getByRole('button', { name: 'Rebuild Now' }).click();
    expect((await (await asked).json()).data).toMatchObject({ hasWaitingEdits: false });
    await expect(page.getByText('Rebuild requested')).toBeVisible();
  });
});
