import { expect, type Page } from '@playwright/test';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { dataFrom } from '#tests/support/api-client.ts';
import type { Store } from '#tests/support/browser.ts';
import { createBuyer, signIn } from '#tests/support/e2e-data.ts';

/** Scripts of the demo catalogue, so that no test here has to publish one. */
export const GARAGE = { id: 'advanced-garage', name: 'Advanced Garage', price: 24.99 };
export const FUEL = { id: 'fuel-stations', name: 'Fuel Stations', price: 12.99 };

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const heading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true });

export async function freeScript(store: Store) {
  const listed: ScriptSummary[] = await dataFrom(store.url, 'GET /scripts');
  const free = listed.findLast(({ price, status }) => price === 0 && status === 'active');
  if (!free) throw new Error('The demo catalogue lacks a free script.');
  return free;
}

export async function signInWithCart(page: Page, store: Store, items: object[]) {
  const buyer = await createBuyer(store);
  await signIn(page, buyer);
  await page.evaluate((json) => localStorage.setItem('cart', json), JSON.stringify(items));
  return buyer;
}

export const cardFrame = (page: Page) =>
  page.getByTitle('Secure payment input frame').contentFrame();

export async function payByCard(page: Page, number: string, total: string) {
  const card = cardFrame(page);
  await card.getByLabel('Card Number').fill(number);
  await card.getByLabel('Card Holder').fill('Ada Buyer');
  await card.getByLabel('Expiry Date').fill('1299');
  await card.getByLabel('CVV').fill('123');
  // By keyboard: straight after a scroll, Chromium can send a click to the card frame instead.
  await expect(button(page, `Pay ${total}`)).toBeEnabled();
  await button(page, `Pay ${total}`).press('Enter');
}
