import { callApi, dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { adminAccount, signIn, unique } from '#tests/support/e2e-data.ts';
import { buy, createBuyer, publishScript } from '#tests/support/store-data.ts';

test('a buyer sees the servers that use their key, removes one and rotates it', async ({
  page,
  store,
}) => {
  const [buyer, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  const order = await buy(store, buyer, [script.id]);
  const { key } = await dataFrom(store.url, `GET /user/scripts/${script.id}/licence`, buyer);
  const body = { key, script_id: script.id, server_name: 'Demo <b>City</b>' };
  const validate = async () =>
    (await dataFrom(store.url, 'POST /licences/validate', { body })).code;
  expect(await validate()).toBe('valid');

  await signIn(page, buyer);
  await page.goto(`/purchases/${order}`);
  const panel = page.getByRole('group', { name: 'Licence key' });
  await expect(panel).toContainText(key);
  await expect(panel).toContainText(body.server_name);
  await expectAccessible(page);
  await panel.getByRole('button', { name: /^Remove/ }).click();
  await expect(panel).toContainText('0 servers');

  await panel.getByRole('button', { name: 'Rotate' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Rotate Key' }).click();
  await expect(page.getByText('You have a new key.')).toBeVisible();
  await expect(panel).not.toContainText(key);
  expect(await validate()).toBe('unknown_key');
});

test('the seller sets a limit, copies the update check and traces a key', async ({
  page,
  store,
}) => {
  const [buyer, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  await buy(store, buyer, [script.id]);
  const { key } = await dataFrom(store.url, `GET /user/scripts/${script.id}/licence`, buyer);
  await dataFrom(store.url, 'POST /licences/validate', { body: { key, script_id: script.id } });
  await signIn(page, await adminAccount(store));
  await page.goto('/admin/licences');

  await page.getByLabel('Applies to').selectOption(script.id);
  await page.getByLabel('Servers per key').fill('2');
  await page.getByRole('button', { name: 'Set Limit' }).click();
  await expect(page.getByRole('listitem').filter({ hasText: script.name })).toContainText(
    '2 servers',
  );

  await page.getByRole('combobox', { name: 'Script', exact: true }).selectOption(script.id);
  await expect(page.getByRole('region', { name: 'update-check.lua' })).toContainText(
    `${store.url}/api/scripts/${script.id}/latest`,
  );

  await page.getByLabel('Licence key').fill(key.toLowerCase());
  await page.getByRole('button', { name: 'Find' }).click();
  await expect(page.getByText('Used on 1 of 2 servers')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: buyer.username }).click();
  await page.getByRole('button', { name: `Show key and servers of ${script.name}` }).click();
  await expect(page.getByRole('dialog', { name: script.name })).toContainText(key);
  await expectAccessible(page);
});

test('a token is shown once, works, and stops when it is revoked', async ({
  page,
  store,
  problems,
}) => {
  problems.allowFailedRequest(/\/api\/admin\/tokens/, 400);
  const script = await publishScript(store);
  const name = unique('CI');
  await signIn(page, await adminAccount(store));
  await page.goto('/admin/tokens');
  await page.getByRole('button', { name: 'New Token' }).click();
  const dialog = page.getByRole('alertdialog');
  await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
  await dialog.getByRole('button', { name: 'Create Token' }).click();
  await expect(dialog).toContainText('Choose at least one script');
  await dialog.getByRole('checkbox', { name: script.name }).check();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Create Token' }).click();

  const token = await page.getByText(/^scriptyard_/).innerText();
  const useToken = () => callApi(store.url, `GET /publish/${script.id}/releases`, { token });
  expect((await useToken()).status).toBe(200);
  const row = page.getByRole('row', { name });
  await expect(row).toContainText(script.id);
  await expectAccessible(page);

  await page.reload();
  await row.getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText(token)).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText('Token revoked')).toBeVisible();
  expect((await useToken()).status).toBe(401);
});
