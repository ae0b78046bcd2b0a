import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { Purchase } from '#domain/orders/order.ts';
import { DAY_MS } from '#domain/time/day.ts';
import { createSandboxControl } from '#local/sandbox/control-client.ts';
import { dataFrom } from '#tests/support/api-client.ts';
import { expect, expectAccessible, type Store, test, visit } from '#tests/support/browser.ts';
import { adminApi, buy } from '#tests/support/e2e-data.ts';
import { button, FUEL, GARAGE, link, signInWithCart } from './checkout-steps.ts';

async function signInWithOrder(page: Page, store: Store) {
  const buyer = await signInWithCart(page, store, []);
  const id = await buy(store, buyer, [GARAGE.id, FUEL.id]);
  const read = (): Promise<Purchase> =>
    dataFrom(store.url, `GET /user/purchases/${id}`, { token: buyer.token });
  async function answer(verdict: string, body: object) {
    const request = (await read()).refund_requests.find(({ status }) => status === 'open');
    await (
      await adminApi(store)
    )(`POST /admin/refund-requests/${request?.id}/${verdict}`, body);
  }
  async function ageBy(days: number) {
    const paid_at = new Date(Date.now() - days * DAY_MS);
    await store.supabase.from('orders').update({ paid_at }).eq('id', id).throwOnError();
  }
  return { id, read, answer, ageBy };
}

test('one script of an order is refunded, with a credit note, and the other stays', async ({
  page,
  store,
}) => {
  const order = await signInWithOrder(page, store);
  await visit(page, '/purchases');
  await button(page, 'Request Refund').click();
  await page.getByRole('checkbox', { name: GARAGE.name }).uncheck();
  await page.getByRole('checkbox', { name: FUEL.name }).uncheck();
  await button(page, 'Send Request').click();
  await expect(page.getByRole('alert')).toHaveText('Please choose at least one script');
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: FUEL.name }).check();
  await button(page, 'Send Request').click();
  await expect(page.getByRole('article')).toContainText('Refund requested');
  await expect(button(page, 'Request Refund')).toHaveCount(0);

  await order.answer('approve', {});
  await link(page, 'View Details').click();
  const refunds = page.getByRole('region', { name: 'Refunds' }).getByRole('listitem');
  await expect(refunds).toContainText([/Refund of \$12\.99.*Refunded/, /Fuel Stations.*Approved/]);
  await expect(button(page, 'Download Script')).toHaveAccessibleDescription(GARAGE.name);
  await expectAccessible(page);

  for (const name of ['Download Invoice', 'Download Credit Note']) {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    expect(await readFile(await (await download).path(), 'latin1')).toMatch(/^%PDF-/);
  }
});

test('after a day only a fault earns a refund, and after two weeks nothing does', async ({
  page,
  store,
}) => {
  const order = await signInWithOrder(page, store);
  await order.ageBy(2);
  await visit(page, `/purchases/${order.id}`);
  await button(page, 'Request Refund').click();
  await expect(page.getByRole('radio', { name: 'I changed my mind' })).toBeDisabled();
  await button(page, 'Send Request').click();
  await expect(page.getByRole('alert')).toHaveText('Please describe what does not work');
  await page.getByLabel('What does not work?').fill('The menu <b>never</b> opens.');
  await button(page, 'Send Request').click();
  const refunds = page.getByRole('region', { name: 'Refunds' });
  await expect(refunds).toContainText('Awaiting answer');
  await expect(refunds).toContainText('The menu <b>never</b> opens.');

  await order.answer('decline', { response: 'Start ox_lib first.' });
  await order.ageBy(15);
  await visit(page, '/purchases');
  await expect(page.getByRole('article')).toContainText('Refund declinedStart ox_lib first.');
  await expect(button(page, 'Request Refund')).toHaveCount(0);
});

test('a disputed order says why its downloads are on hold', async ({ page, store }) => {
  const { transaction_id } = await (await signInWithOrder(page, store)).read();
  await createSandboxControl(store.sandboxUrl).openDispute(String(transaction_id));
  await visit(page, '/purchases');
  await expect(page.getByRole('article')).toContainText('This payment is disputed');
  await expect(page.getByRole('button', { name: /Download Script|Request Refund/ })).toHaveCount(0);
});
