import type { Page } from '@playwright/test';
import { expect, expectAccessible, type Store, test, visit } from '#tests/support/browser.ts';
import { createBuyer, signIn, unique } from '#tests/support/e2e-data.ts';

const PASSWORD = 'a long enough password';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

async function mailedLink(store: Store, address: string, subject: RegExp) {
  const { text } = await store.mailTo(address, subject);
  return /http\S+(verify-email|reset-password)\S+/.exec(text)?.[0] ?? '';
}

async function submitSignIn(page: Page, email: string, password: string) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await field(page, 'Password').press('Enter');
}

/** Registers without the form, so that no browser is the one that registered. */
async function registerElsewhere(store: Store) {
  const username = unique('new');
  const email = `${username}@example.com`;
  await fetch(`${store.url}/api/auth/register`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ username, email, password: PASSWORD }),
  });
  return { email, link: await mailedLink(store, email, /Verify/) };
}

test('registration explains each mistake, and its link signs in despite a mail scanner', async ({
  page,
  store,
  newVisitor,
}) => {
  const username = unique('new');
  const email = `${username}@example.com`;
  await visit(page, '/register');
  await field(page, 'Username').fill('ab');
  await field(page, 'Password').fill('short');
  await field(page, 'Confirm Password').fill('other');
  await button(page, 'Create Account').click();
  await expect(page.getByRole('alert')).toHaveText([
    'Username must be at least 3 characters',
    'Email is required',
    'Password must be at least 8 characters',
    'Passwords do not match',
    'You must agree to the Terms of Service and Privacy Policy',
  ]);
  await expect(field(page, 'Username')).toBeFocused();
  await expectAccessible(page);

  await field(page, 'Username').fill(username);
  await expect(page.getByRole('alert')).toHaveCount(4);
  await field(page, 'Email').fill(email.toUpperCase());
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm Password').fill(PASSWORD);
  await page.getByRole('checkbox').check();
  await button(page, 'Create Account').click();
  await expect(heading(page, 'Verification Email Sent')).toBeFocused();

  const link = await mailedLink(store, email, /Verify/);
  const scanner = await newVisitor();
  await scanner.goto(link);
  await expect(heading(scanner, 'Confirm that it is you')).toBeVisible();

  const mailTab = await page.context().newPage();
  await mailTab.goto(link);
  await expect(heading(page, 'Email Verified')).toBeVisible();
  await expect(mailTab).toHaveURL('/');
  await expect(button(mailTab, 'My Account')).toBeVisible();
});

test("a mailbox's owner shuts out a stranger who registered it first", async ({
  page,
  store,
  request,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/auth/verify-email', 400);
  const { email, link } = await registerElsewhere(store);
  const token = new URL(link).searchParams.get('token');
  await visit(page, `/account/verify/${token}/${encodeURIComponent(email)}`);
  await field(page, 'Password').fill('only a guess');
  await button(page, 'Verify Email').click();
  await expect(field(page, 'Password')).toHaveAccessibleDescription(/not the password/);

  await button(page, 'Set a new password').click();
  await field(page, 'New Password').fill('the owner chose this');
  await field(page, 'Confirm New Password').fill('the owner chose this');
  await button(page, 'Verify Email').click();
  await expect(heading(page, 'Email Verified')).toBeVisible();

  const stranger = await request.post('/api/auth/login', { data: { email, password: PASSWORD } });
  expect(stranger.status()).toBe(401);
});

test('an unverified account, or a broken link, leads to a new verification mail', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/auth/login', 403);
  allowFailedRequest('/api/auth/verify-email', 400);
  const { email, link } = await registerElsewhere(store);
  const resend = page.getByRole('link', { name: 'Resend Verification Email' });
  const resendPath = `/resend-verification?email=${encodeURIComponent(email)}`;

  await visit(page, link.replace('token=', 'token=x'));
  await expect(resend).toHaveAttribute('href', resendPath);
  await expectAccessible(page);

  await visit(page, '/login');
  await submitSignIn(page, email, PASSWORD);
  await resend.click();
  await expect(field(page, 'Email')).toHaveValue(email);
  await button(page, 'Send Verification Email').click();
  await expect(button(page, 'Send Again')).toBeVisible();
  await expect.poll(() => mailedLink(store, email, /Verify/)).not.toBe(link);
});

test('signing in keeps what was typed after a refusal, then returns to the guarded page', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/auth/login', 401);
  const { email, password } = await createBuyer(store);
  await page.goto('/purchases?from=mail');
  await expect(button(page, 'Sign In')).toBeEnabled();
  await submitSignIn(page, email, 'not the password');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(field(page, 'Email')).toHaveValue(email);
  await expectAccessible(page);

  await submitSignIn(page, email, password);
  await expect(page).toHaveURL('/purchases?from=mail');
  await expect(heading(page, 'No purchases found')).toBeVisible();
});

test('a return target outside the store leads home', async ({ page, store }) => {
  await signIn(page, await createBuyer(store));
  const otherSite = new URL(store.sandboxUrl).host;
  for (const target of [store.sandboxUrl, `//${otherSite}`, `/\\${otherSite}`]) {
    await page.goto(`/login?returnTo=${encodeURIComponent(target)}`, { waitUntil: 'commit' });
    await expect(page).toHaveURL('/');
  }
});

test('a refused token is renewed silently, and Sign Out ends the session on the server', async ({
  page,
  store,
  request,
  allowFailedRequest,
}) => {
  allowFailedRequest(/api\/(auth\/profile|user\/\w+)/, 401);
  await signIn(page, await createBuyer(store));
  await page.evaluate(() => localStorage.setItem('authToken', 'no-longer-valid'));
  await visit(page, '/purchases');
  await expect(heading(page, 'No purchases found')).toBeVisible();
  const token = await page.evaluate(() => localStorage.getItem('authToken'));

  await button(page, 'My Account').click();
  await button(page, 'Sign Out').click();
  await expect(page).toHaveURL('/');
  const headers = { authorization: `Bearer ${token}` };
  expect((await request.get('/api/auth/profile', { headers })).status()).toBe(401);
});

test('with verification off, registering signs in and leads home', async ({ page, store }) => {
  const requireVerification = (required: boolean) =>
    store.supabase
      .from('settings')
      .update({ require_verification: required })
      .eq('require_verification', !required)
      .throwOnError();
  const username = unique('new');
  await visit(page, '/register');
  await field(page, 'Username').fill(username);
  await field(page, 'Email').fill(`${username}@example.com`);
  await field(page, 'Password').fill(PASSWORD);
  await field(page, 'Confirm Password').fill(PASSWORD);
  await page.getByRole('checkbox').check();

  await requireVerification(false);
  try {
    await button(page, 'Create Account').click();
    await expect(page).toHaveURL('/');
    await visit(page, '/profile');
    await expect(page.getByText('Unverified', { exact: true })).toBeVisible();
  } finally {
    await requireVerification(true);
  }
});

test('a mailed link resets the password, once', async ({ page, store, allowFailedRequest }) => {
  allowFailedRequest('/api/auth/reset-password', 400);
  const { email } = await createBuyer(store);
  await visit(page, '/forgot-password');
  await field(page, 'Email').fill('nonsense');
  await button(page, 'Send Reset Instructions').click();
  await expect(page.getByRole('alert')).toHaveText('Please enter a valid email address');
  await field(page, 'Email').fill(email);
  await button(page, 'Send Reset Instructions').click();
  await expect(heading(page, 'Check Your Email')).toBeVisible();

  const link = await mailedLink(store, email, /Reset/);
  await visit(page, link);
  await field(page, 'New Password').fill(PASSWORD);
  await field(page, 'Confirm New Password').fill(PASSWORD);
  await button(page, 'Reset Password').click();
  await expect(heading(page, 'Password Reset Complete')).toBeVisible();
  await expect(button(page, 'Sign In')).toBeEnabled();
  await submitSignIn(page, email, PASSWORD);
  await expect(button(page, 'My Account')).toBeVisible();

  await visit(page, link);
  await expect(heading(page, 'Invalid Reset Link')).toBeVisible();
});
