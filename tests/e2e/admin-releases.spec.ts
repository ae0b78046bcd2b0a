import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { adminAccount, adminApi, publishScript, signIn } from '#tests/support/e2e-data.ts';
import { resourceZip } from '#tests/support/releases.ts';

async function archive(version: string, lines: string, name?: string) {
  const manifest = `fx_version 'cerulean'\ngame 'gta5'\nversion '${version}'\n${lines}`;
  const buffer = await resourceZip(version, { 'fxmanifest.lua': manifest }, name);
  return { name: `${version}.zip`, mimeType: 'application/x-zip-compressed', buffer };
}

test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

test('the seller overrides a warning, flags the release, rolls back and withdraws it', async ({
  page,
  store,
}) => {
  const { id } = await publishScript(store, { status: 'draft' });
  const admin = await adminApi(store);
  const dialog = page.getByRole('alertdialog');
  const first = page.getByRole('region', { name: '1.0.0' });
  const second = page.getByRole('region', { name: '1.1.0' });
  const confirm = async (name: string) => {
    await dialog.getByRole('button', { name }).click();
    await expect(dialog).toBeHidden();
  };

  await page.goto(`/admin/scripts/${id}/edit`);
  await page.getByRole('link', { name: 'Releases' }).click();
  await page.getByRole('button', { name: 'Publish Release' }).click();
  const file = await archive('1.1.0', "dependency 'oxmysql'\nclient_script 'gone.lua'");
  await dialog.getByLabel('Release file').setInputFiles(file);
  await expect(dialog.getByLabel('Version')).toHaveValue('1.1.0');
  await expect(dialog.getByLabel('Other resources')).toHaveValue('oxmysql');
  await expect(dialog).toContainText('gone.lua');
  await dialog.getByLabel('Changelog').fill('Adds <b>boats</b>');
  await dialog.getByLabel('QBCore').check();

  const override = dialog.getByLabel('Publish despite these warnings');
  await dialog.getByRole('button', { name: 'Publish' }).click();
  await expect(override).toBeFocused();
  await expectAccessible(page);
  await override.check();
  await confirm('Publish');
  await expect(second).toContainText('Adds <b>boats</b>');
  await expect(second).toContainText('FiveM, QBCore, oxmysql');

  await second.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByLabel('Security fix').check();
  await confirm('Save');
  await expect(second).toContainText('Security fix');

  await first.getByRole('button', { name: 'Roll Back' }).click();
  await confirm('Make Current');
  await expect(first.getByText('Current', { exact: true })).toBeVisible();

  await second.getByRole('button', { name: 'Withdraw' }).click();
  await dialog.getByLabel('Reason').fill('The boats sink');
  await expectAccessible(page);
  await confirm('Withdraw');
  await expect(second).toContainText('The boats sink');
  await expectAccessible(page);
  expect(await admin(`GET /admin/scripts/${id}`)).toMatchObject({
    version: '1.0.0',
    releases: [{ withdrawn: true, is_security_fix: true }, { is_current: true }],
  });
});

test('the create form fills itself in from the zip, around what was typed', async ({ page }) => {
  await page.goto('/admin/scripts/new');
  const first = await archive('2.3.0', "dependency 'es_extended'", 'harbour_cranes');
  await page.getByLabel('Script File').setInputFiles(first);
  await expect(page.getByLabel('Script Name')).toHaveValue('Harbour Cranes');
  await expect(page.getByLabel('Version')).toHaveValue('2.3.0');
  await expect(page.getByRole('group', { name: 'Frameworks' }).getByLabel('ESX')).toBeChecked();
  await expectAccessible(page);

  await page.getByLabel('Script Name').fill('Dockside');
  await page.getByLabel('Script File').setInputFiles(await archive('2.4.0', '', 'harbour_cranes'));
  await expect(page.getByLabel('Version')).toHaveValue('2.4.0');
  await expect(page.getByLabel('Script Name')).toHaveValue('Dockside');
});

test('a file chosen in the edit form is released with the needs that were confirmed', async ({
  page,
  store,
}) => {
  const { id } = await publishScript(store, { status: 'draft' });
  await page.goto(`/admin/scripts/${id}/edit`);
  await page.getByRole('tab', { name: 'Media' }).click();
  await page.getByLabel('Script File').setInputFiles(await archive('1.2.0', ''));
  await expect(page.getByText('Saving publishes release 1.2.0')).toBeVisible();
  await page.getByLabel('Other resources').fill('ox_lib, oxmysql');
  await page.getByLabel('Changelog').fill('Faster');
  await page.getByRole('button', { name: 'Update Script' }).click();
  await expect(page.getByText('Script successfully updated!')).toBeVisible();

  const admin = await adminApi(store);
  expect(await admin(`GET /admin/scripts/${id}`)).toMatchObject({
    version: '1.2.0',
    needs: { resources: ['ox_lib', 'oxmysql'] },
    releases: [{ changelog: 'Faster' }, { version: '1.0.0' }],
  });
});
