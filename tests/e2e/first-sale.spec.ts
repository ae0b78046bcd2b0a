import { createHash, randomBytes } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, hydrated, type Store, test, visit } from '#tests/support/browser.ts';
import { unique } from '#tests/support/e2e-data.ts';
import { samplePicture, sampleZip } from '#tests/support/sample-files.ts';

const MEGABYTE = 1024 * 1024;
const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first().click();

async function publish(page: Page, store: Store, name: string, zipPath: string) {
  await page.goto('/admin/categories');
  await page.waitForURL('**/login**');
  await hydrated(page);
  await field(page, 'Email').fill('admin@example.com');
  await field(page, 'Password').fill(store.demoPassword);
  await page.keyboard.press('Enter');

  await press(page, 'Add New Category');
  await page.getByLabel('Name').fill(`Zone ${name}`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name })).toBeVisible();

  await page.goto('/admin/scripts/new');
  await page.getByLabel('Script Name').fill(name);
  await page.getByLabel('Short Description').fill('Berths for boats.');
  await page.getByRole('textbox', { name: 'Full Description' }).pressSequentially('Moor anywhere.');
  await page.getByRole('checkbox', { name }).check();
  await page.getByLabel('Price (USD)').fill('12.50');
  await page.getByLabel('Status').selectOption('active');
  await page.getByRole('textbox', { name: 'Feature 1' }).fill('Moorings');
  const cover = { name: 'cover.png', mimeType: 'image/png', buffer: await samplePicture() };
  await page.getByLabel('Thumbnail Image').setInputFiles(cover);
  await page.getByLabel('Script File').setInputFiles(zipPath);
  await press(page, 'Create Script');
  await expect(page.getByText('Script created successfully!')).toBeVisible({ timeout: 60_000 });
}

async function register(page: Page, store: Store) {
  const username = unique('stranger');
  const email = `${username}@example.com`;
  await visit(page, '/register');
  await field(page, 'Username').fill(username);
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill('a long enough password');
  await field(page, 'Confirm Password').fill('a long enough password');
  await page.getByRole('checkbox').check();
  await press(page, 'Create Account');
  const { text } = await store.mailTo(email, /Verify/);
  await page.goto(/http\S+/.exec(text)?.[0] ?? '');
  await page.waitForURL(`${store.url}/`);
  return email;
}

test('a seller publishes a 100 MB zip, and a stranger registers, pays and gets the same bytes', async ({
  page,
  store,
  newVisitor,
}, testInfo) => {
  test.setTimeout(240_000);
  const name = unique('marina');
  const zip = await sampleZip({ 'sample/stream/boats.ytd': randomBytes(100 * MEGABYTE - 1024) });
  const zipPath = testInfo.outputPath('marina [v1].zip');
  await mkdir(dirname(zipPath), { recursive: true });
  await writeFile(zipPath, zip);
  await publish(page, store, name, zipPath);
  await rm(zipPath);

  const stranger = await newVisitor();
  await visit(stranger, `/packages/${name}`);
  await expect(stranger.getByRole('heading', { name, level: 1 })).toBeVisible();

  const email = await register(stranger, store);
  await visit(stranger, `/packages?search=${name}`);
  await stranger.getByRole('link', { name }).first().click();
  await stranger.waitForURL(`**/packages/${name}`);
  await hydrated(stranger);
  await press(stranger, /Buy Now/);
  await stranger.waitForURL(`${store.sandboxUrl}/**`);
  await stranger.locator('button[value="pay"]').click();
  await stranger.waitForURL('**/checkout/success**');
  expect((await store.mailTo(email, /receipt/)).text).toContain('$12.50');

  await visit(stranger, '/purchases');
  const downloading = stranger.waitForEvent('download');
  await press(stranger, /Download Script/);
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('marina [v1].zip');
  expect(sha256(await readFile(await download.path()))).toBe(sha256(zip));

  const staticHtml = async () => (await fetch(`${store.url}/packages/${name}`)).text();
  expect(await staticHtml()).not.toContain('Moor anywhere.');
  // As if the edits had gone quiet.
  await store.supabase
    .from('site_state')
    .update({ changed_at: new Date(0) })
    .eq('singleton', true)
    .throwOnError();
  await expect.poll(staticHtml, { timeout: 120_000 }).toContain('Moor anywhere.');
});
