import type { Page } from '@playwright/test';
import { expect, expectAccessible, type Store, test, visit } from '#tests/support/browser.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  signIn,
  unique,
} from '#tests/support/e2e-data.ts';
import { button, GARAGE } from './checkout-steps.ts';

const POLICE = 'police-terminal';
const panel = (page: Page) => page.getByRole('region', { name: 'Discord', exact: true });

async function openMembers(page: Page, store: Store, username: string) {
  await page.goto(store.env.DISCORD_URL ?? '');
  const row = page.getByRole('listitem').filter({ hasText: username });
  const expectRoles = (roles: string) =>
    expect(async () => {
      await page.reload();
      expect(await row.getByRole('paragraph').textContent()).toBe(roles);
    }).toPass({ timeout: 20_000, intervals: [250, 500] });
  return { row, expectRoles };
}

test('a buyer links Discord, and their roles follow two purchases and a refund', async ({
  page,
  store,
  newVisitor,
}) => {
  test.slow();
  const [buyer, admin] = await Promise.all([createBuyer(store), adminApi(store)]);
  const username = unique('player').replace('-', '_');
  await signIn(page, buyer);
  await visit(page, '/profile');

  await button(page, 'Link Discord').click();
  await button(page, 'Cancel').click();
  await expect(panel(page).getByRole('alert')).toContainText('You cancelled at Discord');

  await button(page, 'Link Discord').click();
  await page.getByLabel('Join the server too').uncheck();
  await page.getByLabel('Username').fill(username);
  await button(page, 'Authorize').click();
  await expect(panel(page)).toContainText(`@${username}`);
  await expect(panel(page)).toContainText('has not joined our Discord server');
  await expect(page).toHaveURL('/profile');
  await expectAccessible(page);

  const server = await openMembers(await newVisitor(), store, username);
  await server.row.getByRole('button', { name: 'Join' }).click();
  await expect(server.row).toContainText('No roles');
  await button(page, 'Get My Roles').click();
  await expect(panel(page)).toContainText('You have no roles yet');

  const first = await buy(store, buyer, [GARAGE.id]);
  await server.expectRoles('Customer, Vehicle Scripts');
  await buy(store, buyer, [POLICE]);
  await server.expectRoles('Customer, Vehicle Scripts, Job Scripts');
  await admin(`POST /admin/purchases/${first}/refunds`, {});
  await server.expectRoles('Customer, Job Scripts');

  await page.reload();
  await expect(panel(page)).toContainText('You have 2 roles');

  const support = await newVisitor();
  await signIn(support, await adminAccount(store));
  await visit(support, `/admin/users?search=${username}`);
  await support.getByRole('link', { name: buyer.username }).first().click();
  await expect(panel(support)).toContainText(`@${username}`);
  await expectAccessible(support);

  await button(page, 'Unlink').click();
  await expect(button(page, 'Link Discord')).toBeVisible();
  await server.expectRoles('No roles');
});

test('the seller tests the connection and chooses a role by name', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  const admin = await adminApi(store);
  await signIn(page, await adminAccount(store));
  await visit(page, '/admin/discord');
  await expect(page.getByLabel('Bot Token')).toBeDisabled();
  await button(page, 'Test Connection').click();
  await expect(page.getByText('can give every chosen role')).toBeVisible();

  const role = page.getByLabel('Clean HUD');
  await expect(role.getByRole('option', { name: 'Moderator' })).toBeDisabled();
  await expectAccessible(page);

  allowFailedRequest('/api/admin/discord', 400);
  await role.selectOption({ label: 'Regular' });
  await page.getByLabel('Invite Link').fill('our server');
  await button(page, 'Save Discord Settings').click();
  await expect(page.getByRole('alert')).toContainText('An invite link starts with');
  await page.getByLabel('Invite Link').clear();
  try {
    await button(page, 'Save Discord Settings').click();
    await expect(page.getByText('Discord settings saved')).toBeVisible();
    await page.reload();
    await expect(role.locator('option:checked')).toHaveText('Regular');
  } finally {
    await admin('PUT /admin/discord/roles', { scripts: { 'clean-hud': null } });
  }
});
