import type { Page } from '@playwright/test';
import { expect, expectAccessible, type Store, test, visit } from '#tests/support/browser.ts';
import { adminApi, publishScript, unique } from '#tests/support/e2e-data.ts';
import { publishRelease } from '#tests/support/releases.ts';

const SECRETS = ['cfxk_1a2b3c4d5e6f7g8h9i0j_abcde', 'swordfish', 'hunter2'] as const;
const PRIVATE_RESOURCE = 'our_private_job';
const SERVER_CFG = `sv_licenseKey ${SECRETS[0]}
set mysql_connection_string "mysql://root:${SECRETS[1]}@localhost/game"
${SECRETS[2]}
ensure oxmysql
ensure qbx_core
ensure ${PRIVATE_RESOURCE}`;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const openDialog = (page: Page) => button(page, 'Will it run on my server?').click();
const storage = (page: Page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function paste(page: Page, text: string) {
  await page.getByRole('textbox', { name: 'Your server.cfg' }).fill(text);
  await button(page, 'Check Scripts').click();
}

/** Scripts in a category of their own, so that the list can show just them. */
async function publishShelf(store: Store, shelf: Record<string, object>) {
  const admin = await adminApi(store);
  const category = await admin('POST /scripts/categories', { name: unique('Shelf') });
  const ids: Record<string, string> = {};
  for (const [name, needs] of Object.entries(shelf)) {
    const fields = { name: unique(name), category_ids: [category.id] };
    const { id } = await publishScript(store, fields);
    await publishRelease(store, id, '2.0.0', {
      needs: { games: ['gta5'], frameworks: [], resources: [], constraints: [], ...needs },
    });
    ids[name] = id;
  }
  return { list: `/packages?category=${category.id}`, ids };
}

test('a pasted server.cfg marks each script, and goes nowhere', async ({ page, store }) => {
  const { list, ids } = await publishShelf(store, {
    Bank: { frameworks: ['qb-core'], resources: ['mysql-async'] },
    Garage: { resources: ['ox_target'] },
    Radar: { constraints: ['/server:7290'] },
  });
  const card = (name: string) => page.getByRole('article', { name });
  const sent: string[] = [];
  await page.context().route('**', async (route, request) => {
    sent.push(JSON.stringify([request.url(), await request.allHeaders(), request.postData()]));
    await route.continue();
  });

  await visit(page, list);
  await expect(card('Bank')).toBeVisible();
  await openDialog(page);
  const field = page.getByRole('textbox', { name: 'Your server.cfg' });
  await expect(field).toBeFocused();
  await expect(field).toHaveJSProperty('spellcheck', false);
  await expect(field).toHaveJSProperty('form', null);
  await paste(page, '# nothing');
  await expect(page.getByRole('alert')).toContainText('No resources found');
  await expectAccessible(page);
  await paste(page, SERVER_CFG);
  await expect(page.getByRole('region', { name: 'Resources' }).getByRole('listitem')).toHaveText([
    'oxmysql',
    'qbx_core',
    PRIVATE_RESOURCE,
  ]);
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(button(page, 'Will it run on my server?')).toBeFocused();

  await expect(card('Bank')).toContainText('Fits your server');
  await expect(card('Garage')).toContainText('Missing ox_target');
  await expect(card('Radar')).toContainText('Cannot tell');
  await expectAccessible(page);

  await visit(page, `/packages/${ids.Radar}`);
  const verdict = page.getByRole('region', { name: 'Your server' }).getByRole('status');
  await expect(verdict).toContainText('server build 7290 or newer, which your server does not');
  await expect(card('Garage')).toContainText('Missing ox_target');
  await openDialog(page);
  await page.getByLabel('Server build').fill('12000');
  await page.keyboard.press('Escape');
  await expect(verdict).toHaveText('Fits your server');

  const kept = await storage(page);
  expect(kept).toContain(PRIVATE_RESOURCE);
  for (const secret of SECRETS) expect(kept).not.toContain(secret);

  await openDialog(page);
  await button(page, 'Forget My Server').click();
  await expect(verdict).toBeHidden();
  expect(await storage(page)).not.toContain(PRIVATE_RESOURCE);

  await page.context().unrouteAll({ behavior: 'ignoreErrors' });
  expect(sent.join()).toContain('/api/beacon');
  for (const text of [...SECRETS, PRIVATE_RESOURCE]) expect(sent.join()).not.toContain(text);
});

test('corrupt storage reads as none, and a bare word is kept only when asked', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('myServer', '{"version":1,"resources":7}'));
  await visit(page, '/');
  await openDialog(page);
  await paste(page, 'es_extended, my_job\nhunter2');
  await button(page, 'Keep my_job').click();
  await expect(button(page, 'Remove my_job')).toBeVisible();
  expect(await storage(page)).not.toContain('hunter2');

  await button(page, 'Done').click();
  await expect(page.getByRole('article').first()).toContainText(
    /Fits your|Missing|Runs only|Cannot tell/,
  );
});

test('the list filters by game and framework, in its address', async ({ page, store }) => {
  const { list } = await publishShelf(store, {
    Standalone: {},
    Bank: { frameworks: ['es_extended'] },
    Stable: { games: ['rdr3'], frameworks: ['vorp_core'] },
  });
  const names = page.getByRole('article').getByRole('heading');
  await visit(page, list);
  await expect(names).toHaveText([/Stable/, /Bank/, /Standalone/]);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('FiveM');
  await expect(names).toHaveText([/Bank/, /Standalone/]);
  await page.getByRole('combobox', { name: 'Framework' }).selectOption('QBCore');
  await expect(page).toHaveURL(/game=gta5&framework=qb-core/);
  await page.reload();
  await expect(names).toHaveText([/Standalone/]);
});
