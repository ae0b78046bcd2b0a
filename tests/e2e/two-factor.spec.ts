import { TOTP } from 'otpauth';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { createBuyer, signIn } from '#tests/support/e2e-data.ts';

test('two-factor sign-in is set up from the profile, and then asked for', async ({
  page,
  store,
  newVisitor,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/auth/login', 401);
  const account = await createBuyer(store);
  await signIn(page, account);
  await visit(page, '/profile');
  await page.getByRole('button', { name: 'Set Up' }).click();
  await page.getByLabel('Your password').fill(account.password);
  await page.keyboard.press('Enter');
  const app = new TOTP({ secret: await page.locator('code').innerText() });
  await expectAccessible(page);
  await page.getByLabel('Code from the app').fill(app.generate());
  await page.keyboard.press('Enter');
  const recoveryCode = await page
    .getByRole('list', { name: 'Recovery codes' })
    .getByRole('listitem')
    .first()
    .innerText();

  const elsewhere = await newVisitor();
  await visit(elsewhere, '/login?returnTo=/profile');
  await elsewhere.getByLabel('Email').fill(account.email);
  await elsewhere.getByLabel('Password', { exact: true }).fill(account.password);
  await elsewhere.keyboard.press('Enter');
  await elsewhere.getByLabel('Code').fill(recoveryCode);
  await elsewhere.keyboard.press('Enter');
  await expect(elsewhere.getByText('On. Recovery codes left: 9.')).toBeVisible();
});
