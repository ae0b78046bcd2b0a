import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { adminAccount, adminApi, publishScript, signIn } from '#tests/support/e2e-data.ts';

test('the audit log shows an edit before and after, and keeps its search in the address', async ({
  page,
  store,
}) => {
  const { id } = await publishScript(store);
  await (
    await adminApi(store)
  )(`PUT /scripts/${id}`, { price: 12.5 });
  await signIn(page, await adminAccount(store));
  await page.goto('/admin/audit');
  await page.getByRole('searchbox').fill(id);
  await expect(page).toHaveURL(new RegExp(`search=${id}`));
  await expect(page.getByRole('row', { name: id })).toHaveCount(2);
  await expect(page.getByRole('row', { name: `Edited script ${id}` })).toContainText(
    /price: 10.*12\.5/,
  );
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('nothing like this');
  await expect(page.getByText('No changes found')).toBeVisible();
});
