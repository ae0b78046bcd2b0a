import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { adminAccount, publishScript, signIn, unique } from '#tests/support/e2e-data.ts';

test('a file of past sales is mapped, previewed and imported, and its buyer downloads', async ({
  page,
  store,
  newVisitor,
  allowFailedRequest,
}) => {
  const script = await publishScript(store);
  const [username, oldName, unseen] = [unique('past'), unique('Old name'), unique('Unseen')];
  const email = `${username}@example.com`;
  const rows = [
    'Email;Merchandise;Amount;Date;Status',
    `${email};${oldName};19,99;03/04/2025;Complete`,
    `${email};${unseen};5,00;05/06/2025;Complete`,
    `no address;${unseen};5,00;05/06/2025;Complete`,
  ];
  const file = { name: 'sales.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\r\n')) };

  await signIn(page, await adminAccount(store));
  await page.goto('/admin/import');
  await page.getByLabel('Export file').setInputFiles(file);
  await page.getByLabel('Product', { exact: true }).selectOption({ label: 'Merchandise' });
  await page.getByRole('combobox', { name: /03\/04\/2025/ }).selectOption('dmy');
  await page.getByLabel(`What happens to ${oldName}`).selectOption(script.id);
  await expect(
    page.getByText('1 draft to create, 1 product matched, 2 sales to add'),
  ).toBeVisible();
  await expect(page.getByRole('table', { name: 'Rows' })).toContainText(/Apr\w* 3, 2025/);
  await expectAccessible(page);

  allowFailedRequest(/\/api\/admin\/imports\/.+\/sales/);
  await page.route('**/api/admin/imports/*/sales*', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Start Import' }).click();
  await expect(page.getByText('2 sales added, 0 sales changed and 1 draft created')).toBeVisible();
  const skipped = page.getByRole('table', { name: 'Skipped rows' });
  await expect(skipped.getByRole('cell', { name: /^(Row )?4$/ })).toBeVisible();

  await page.getByLabel("Buyer's address").fill(email);
  await page.getByRole('button', { name: 'Find' }).click();
  await expect(page.getByRole('table', { name: 'Past sales' })).toContainText(script.name);
  await expectAccessible(page);

  const buyer = await newVisitor();
  const data = { username, email, password: 'a long enough password' };
  await expect(await buyer.request.post('/api/auth/register', { data })).toBeOK();
  const { text } = await store.mailTo(email, /Verify/);
  await buyer.goto(/http\S+verify-email\S+/.exec(text)?.[0] ?? '');
  await expect(buyer).toHaveURL('/');

  await visit(buyer, '/purchases');
  await expect(buyer.getByRole('heading', { name: 'From Our Previous Store' })).toBeVisible();
  const owned = (name: string) => buyer.getByRole('listitem').filter({ hasText: name });
  await expect(owned(unseen)).toContainText('once the seller adds the file');
  await expectAccessible(buyer);
  const download = buyer.waitForEvent('download');
  await owned(script.name).getByRole('button', { name: 'Download Script' }).click();
  expect((await download).suggestedFilename()).toMatch(/\.zip$/);
});
