import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '#tests/support/browser.ts';
import { adminAccount, adminApi, publishScript, signIn, unique } from '#tests/support/e2e-data.ts';
import { samplePicture, sampleZip } from '#tests/support/sample-files.ts';

const STORAGE_UPLOAD = '**/storage/v1/object/upload/**';

const file = (name: string, mimeType: string, bytes: Uint8Array | string) => ({
  name,
  mimeType,
  buffer: Buffer.from(bytes),
});
const picture = async (name: string) => file(name, 'image/png', await samplePicture());
const archive = async (name: string) => file(name, 'application/zip', await sampleZip());
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const update = (page: Page) => page.getByRole('button', { name: 'Update Script' }).click();

test.use({ timezoneId: 'Europe/Berlin' });
test.beforeEach(async ({ page, store }) => signIn(page, await adminAccount(store)));

test('the create form names each problem in turn, then saves what was typed', async ({
  page,
  store,
}) => {
  const name = unique('harbour');
  const create = page.getByRole('button', { name: 'Create Script' });
  const expectProblem = (message: string) =>
    expect(page.getByText(`Not saved: ${message}`)).toBeVisible();

  await page.goto('/admin/scripts/new');
  await expect(create).toBeDisabled();
  await page.getByRole('group', { name: 'Categories' }).getByRole('checkbox').first().check();
  await create.click();
  await expectProblem('Script name is required');
  await expect(page.getByLabel('Script Name')).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel('Script Name').fill(name);

  await expectProblem('Description is required');
  await page.getByRole('textbox', { name: 'Full Description' }).pressSequentially('Moor <boats> ');
  await page.getByRole('button', { name: 'Bold' }).first().click();
  await page.keyboard.type('anywhere');

  await expectProblem('Please enter a valid price');
  await page.getByLabel('Price (USD)').fill('0.30');
  await expect(page.getByText('Below the $0.60 minimum order')).toBeVisible();
  await page.getByLabel('Price (USD)').fill('19,99');

  await expectProblem('At least one feature is required');
  await page.getByRole('textbox', { name: 'Feature 1' }).fill('Moorings');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Feature 2' })).toBeFocused();

  await expectProblem('Thumbnail image is required');
  await page.getByLabel('Thumbnail Image').setInputFiles(await picture('cover.png'));
  await expectProblem('Script file is required');
  await page.getByLabel('Script File').setInputFiles(await archive('harbour.zip'));

  await page.getByLabel('Put this script on sale').check();
  await expectProblem('Please enter a valid sale price');
  await page.getByLabel('Sale Price').fill('$25');
  await expectProblem('Sale price must be lower than regular price');
  await page.getByLabel('Sale Price').fill('$9.99');
  await page.getByLabel('Sale Start').fill('2040-07-01T12:00');

  await page.getByLabel('Question 1').fill('Does it float?');
  await expectProblem('FAQ items must have both question and answer');
  await page.getByLabel('Answer 1').fill('Yes.');
  await expectProblem('Short description is required');
  await page.getByLabel('Short Description').fill('Boats and berths.');

  await create.click();
  await expect(page.getByText('Script created successfully!')).toBeVisible();
  await expect(page.getByRole('row', { name })).toContainText('$19.99');
  const admin = await adminApi(store);
  expect(await admin(`GET /admin/scripts/${name}`)).toMatchObject({
    full_description: expect.stringMatching(/^<p>Moor &.+;boats> <strong>anywhere<\/strong><\/p>$/),
    version: '1.0.0',
    sale_price: 9.99,
    sale_start_date: expect.stringContaining('2040-07-01T10:00:00'),
    features: ['Moorings'],
    requirements: [],
    faq: [{ question: 'Does it float?', answer: 'Yes.' }],
    file_name: 'harbour.zip',
  });
});

test('an edit opens the tab at fault, keeps a table, and reorders screenshots', async ({
  page,
  store,
}) => {
  const full_description = '<table><tbody><tr><td>Key</td></tr></tbody></table>';
  const { id } = await publishScript(store, { status: 'draft', full_description });
  const admin = await adminApi(store);
  await page.goto(`/admin/scripts/${id}/edit`);

  await openTab(page, 'Categories');
  const category = page.getByRole('checkbox', { checked: true });
  await category.click();
  await openTab(page, 'Description');
  await expect(page.getByRole('textbox', { name: 'Full Description' })).toHaveValue(
    full_description,
  );
  await update(page);
  await expect(page.getByRole('tabpanel')).toContainText('Please select at least one category');
  await page.keyboard.press('Space');

  await openTab(page, 'Media');
  await expect(page.getByText('Current script file available')).toBeVisible();
  await page
    .getByLabel('Screenshots (optional)')
    .setInputFiles([await picture('a.png'), await picture('b.png')]);
  await expectAccessible(page);
  await update(page);
  await expect(page.getByText('Script successfully updated!')).toBeVisible();
  await expect(page.getByText('Script updated successfully!')).toBeVisible();
  const [first, second] = (await admin(`GET /admin/scripts/${id}`)).additional_images;

  await page.goto(`/admin/scripts/${id}/edit`);
  await openTab(page, 'Media');
  await page.getByRole('button', { name: 'Move screenshot 2 earlier' }).click();
  await page.getByRole('button', { name: 'Delete thumbnail' }).click();
  await update(page);
  await expect(page.getByText('Script successfully updated!')).toBeVisible();
  expect(await admin(`GET /admin/scripts/${id}`)).toMatchObject({
    additional_images: [second, first],
    thumbnail_url: null,
    full_description,
  });
});

test('an upload can be cancelled, and an unfit file is refused with the reason', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  const { id } = await publishScript(store, { status: 'draft' });
  await page.goto(`/admin/scripts/${id}/edit`);
  await openTab(page, 'Media');

  // Left unanswered, so that the upload is still running when it is cancelled.
  await page.route(STORAGE_UPLOAD, () => undefined, { times: 1 });
  const started = page.waitForRequest(STORAGE_UPLOAD);
  await page.getByLabel('Script File').setInputFiles(await archive('slow.zip'));
  await started;
  await expect(page.getByRole('progressbar', { name: 'Uploading slow.zip' })).toBeVisible();
  await page.getByRole('button', { name: 'Cancel uploading slow.zip' }).click();
  await expect(page.getByText('Current script file available')).toBeVisible();

  const huge = file('huge.png', 'image/png', new Uint8Array(10 * 1024 * 1024 + 1));
  await page.getByLabel('Thumbnail Image').setInputFiles(huge);
  await expect(page.getByText('huge.png is larger than 10MB')).toBeVisible();

  allowFailedRequest('/inspection', 415);
  await page.getByLabel('Script File').setInputFiles(file('fake.zip', 'application/zip', 'words'));
  await update(page);
  await expect(page.getByLabel('Script File')).toHaveAccessibleDescription(/is really a text file/);
});

test('a save over a newer edit is refused, and both edits can be kept', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  const { id } = await publishScript(store, { status: 'draft' });
  await page.goto(`/admin/scripts/${id}/edit`);
  await page.getByLabel('Version').fill('2.0.0');
  const admin = await adminApi(store);
  await admin(`PUT /scripts/${id}`, { price: 42, full_description: '<p>Theirs</p>' });

  allowFailedRequest(`/api/scripts/${id}`, 409);
  await update(page);
  await page.getByRole('button', { name: 'Load Latest Version' }).click();
  await openTab(page, 'Description');
  await expect(page.getByRole('textbox', { name: 'Full Description' })).toHaveText('Theirs');
  await update(page);
  await expect(page.getByText('Script successfully updated!')).toBeVisible();
  expect(await admin(`GET /admin/scripts/${id}`)).toMatchObject({ version: '2.0.0', price: 42 });
});

test('leaving asks first only when something would be lost', async ({ page }) => {
  await page.goto('/admin/scripts/new');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await page.getByRole('link', { name: 'Add New Script' }).click();

  await page.getByLabel('Script Name').fill('Half done');
  await page.getByRole('link', { name: 'Categories' }).click();
  await page.getByRole('button', { name: 'Keep Editing' }).click();
  await expect(page.getByLabel('Script Name')).toHaveValue('Half done');

  await page.evaluate(() => history.back());
  await page.getByRole('button', { name: 'Discard Changes' }).click();
  await expect(page.getByRole('heading', { name: 'Scripts Management' })).toBeVisible();
});

test('the Stats tab describes the script as it was saved', async ({ page, store }) => {
  const { id } = await publishScript(store, { price: 20, sale_active: true, sale_price: 15 });
  await page.goto(`/admin/scripts/${id}/edit`);
  await openTab(page, 'Stats');
  const fact = (name: string) => page.locator(`dt:text-is("${name}") + dd`);
  await expect(fact('Downloads')).toHaveText('0');
  await expect(fact('Status')).toHaveText('Active');
  await expect(fact('Current Price')).toContainText('$15.00');
});

test('a script that does not exist offers a way back', async ({ page, allowFailedRequest }) => {
  allowFailedRequest('/api/admin/scripts/missing', 404);
  await page.goto('/admin/scripts/missing/edit');
  await expect(page.getByText(/^Failed to load script data: .+ Please try again\.$/)).toBeVisible();
  await page.getByRole('link', { name: 'Return to Scripts' }).click();
  await expect(page).toHaveURL('/admin/scripts');
});

test('the editor adds links, and shows the same text as HTML', async ({ page }) => {
  await page.goto('/admin/scripts/new');
  const text = page.getByRole('textbox', { name: 'Full Description' });
  const html = page.getByRole('button', { name: 'HTML' }).first();
  await html.click();
  await text.fill('<h2>Docs</h2>');
  await html.click();
  await text.getByRole('heading', { name: 'Docs' }).click();
  await page.keyboard.press('ControlOrMeta+a');

  await page.getByRole('button', { name: 'Link' }).first().click();
  await page.getByLabel('Address').fill('https://example.com/docs');
  await page.keyboard.press('Enter');
  await html.click();
  await expect(text).toHaveValue(/^<h2><a .*href="https:\/\/example.com\/docs".*>Docs<\/a><\/h2>$/);
});
