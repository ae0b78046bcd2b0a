import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { callApi, dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, type Store, test, visit } from '#tests/support/browser.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
  signIn,
} from '#tests/support/e2e-data.ts';
import { publishRelease, resourceZip, uploadResource } from '#tests/support/releases.ts';
import { button, heading, link } from './checkout-steps.ts';

const config = (fee: number) => `Config = {}\nConfig.ImpoundFee = ${fee}\nConfig.Locale = 'en'\n`;

async function ownedScript(store: Store) {
  const script_upload = await uploadResource(store, '1.0.0', { 'config.lua': config(250) });
  const { id, name } = await publishScript(store, { script_upload });
  const owner = await createBuyer(store);
  const orderId = await buy(store, owner, [id]);
  await dataFrom(store.url, `GET /download/script/${id}`, { token: owner.token });
  return { id, name, owner, orderId };
}

test('a release reaches its owner with its config diff, until a refund ends the licence', async ({
  page,
  store,
  newVisitor,
  allowFailedRequest,
}) => {
  test.slow();
  const { id, name, owner, orderId } = await ownedScript(store);
  const admin = await adminApi(store);
  const buffer = await resourceZip('1.1.0', {
    'config.lua': config(400),
    'upgrade.sql': 'ALTER TABLE vehicles ADD COLUMN impounded_at TIMESTAMP NULL;\n',
  });

  const seller = await newVisitor({ baseURL: store.url });
  await signIn(seller, await adminAccount(store));
  await visit(seller, `/admin/scripts/${id}/releases`);
  await seller.getByRole('button', { name: /^Publish/ }).click();
  const dialog = seller.getByRole('alertdialog');
  const file = { name: 'sample.zip', mimeType: 'application/zip', buffer };
  await dialog.locator('input[type=file]').setInputFiles(file);
  await expect(dialog.getByLabel('Version', { exact: true })).toHaveValue('1.1.0');
  await dialog.getByLabel('Changelog').fill('Impounding costs more.');
  await button(seller, 'Publish').click();
  await expect(dialog).toBeHidden();

  const mail = await store.mailTo(owner.email, /1\.1\.0/);
  await expect
    .poll(() => admin(`GET /admin/scripts/${id}/notices`))
    .toMatchObject([{ done: 1, finished: true }]);
  const inbox = await page.request.get('/__local/mail', {
    headers: { accept: 'application/json' },
  });
  const subjects = (await inbox.json()).map(({ subject }: { subject: string }) => subject);
  expect(subjects.filter((subject: string) => subject.includes(name))).toEqual([mail.subject]);

  await signIn(page, owner);
  await visit(page, '/purchases');
  await expect(page.getByRole('article')).toContainText('Update availableYou downloaded v1.0.0');
  const key = await page.getByRole('group', { name: 'Licence key' }).locator('code').innerText();
  const validate = () =>
    dataFrom(store.url, 'POST /licences/validate', { body: { key, script_id: id } });
  expect(await validate()).toMatchObject({ valid: true });
  await expectAccessible(page);

  await link(page, 'See what changed').click();
  await expect(page.getByRole('main')).toContainText('Impounding costs more.');
  expect(mail.text).toContain(page.url());
  const diff = page.getByRole('figure').filter({ hasText: 'config.lua' });
  await expect(diff.getByRole('deletion')).toHaveText('Config.ImpoundFee = 250');
  await expect(diff.getByRole('insertion')).toHaveText('Config.ImpoundFee = 400');
  await expect(page.getByRole('main')).toContainText(
    createHash('sha256').update(buffer).digest('hex'),
  );
  await expectAccessible(page);

  const downloaded = page.waitForEvent('download');
  await button(page, 'Download v1.1.0').first().click();
  expect(await readFile(await (await downloaded).path())).toEqual(buffer);
  await expect(page.getByRole('main')).toContainText('Up to date');
  await expect(diff).toBeVisible();

  await admin(`POST /admin/purchases/${orderId}/refunds`, {});
  expect(await validate()).toEqual({ valid: false, code: 'revoked' });
  const refusal = await callApi(store.url, `GET /download/script/${id}`, { token: owner.token });
  expect(refusal.code).toBe('not_owned');
  allowFailedRequest(`/api/user/scripts/${id}/releases`, 403);
  await page.reload();
  await expect(heading(page, 'No licence for this script')).toBeVisible();
});

test("the mail's link unsubscribes on a press, and the profile subscribes again", async ({
  page,
  store,
}) => {
  const { id, owner } = await ownedScript(store);
  const isWanted = async () =>
    (await dataFrom(store.url, 'GET /user/release-mail', { token: owner.token })).wanted;
  await publishRelease(store, id, '1.1.0');
  const { text } = await store.mailTo(owner.email, /1\.1\.0/);

  await visit(page, /Unsubscribe:\s+(\S+)/.exec(text)?.[1] ?? '');
  await expectAccessible(page);
  expect(await isWanted()).toBe(true);
  await button(page, 'Unsubscribe').click();
  await expect(heading(page, 'You Are Unsubscribed')).toBeVisible();

  await signIn(page, owner);
  await visit(page, '/profile');
  const choice = page.getByRole('checkbox', { name: /new release/ });
  await expect(choice).not.toBeChecked();
  await choice.check();
  await expect.poll(isWanted).toBe(true);
});
