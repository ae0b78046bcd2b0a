import type { Page } from '@playwright/test';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import {
  adminAccount,
  adminApi,
  buy,
  createBuyer,
  publishScript,
  signIn,
} from '#tests/support/e2e-data.ts';
import { button } from './checkout-steps.ts';

const reviews = (page: Page) => page.getByRole('list', { name: 'Reviews' }).getByRole('listitem');

async function reload(page: Page) {
  await page.reload();
  await expect(page.getByRole('tabpanel', { name: 'Reviews' })).toBeVisible();
}

test('a buyer reviews and edits, the seller replies and moderates, and a refund marks it', async ({
  page,
  store,
  newVisitor,
}) => {
  test.slow();
  const [buyer, script] = await Promise.all([createBuyer(store), publishScript(store)]);
  const orderId = await buy(store, buyer, [script.id]);
  await signIn(page, buyer);
  await visit(page, '/purchases');
  await page.getByRole('link', { name: 'Write a Review' }).click();
  await expect(page.getByText('No reviews yet.')).toBeVisible();
  await button(page, 'Write a Review').click();
  await page.getByLabel('What should others know?').fill('It <b>stutters</b>.');
  await button(page, 'Post Review').click();
  await expect(page.getByRole('alert')).toHaveText('Please choose from one to five stars');
  await expectAccessible(page);
  await page.getByRole('radio', { name: '2 stars' }).check();
  await button(page, 'Post Review').click();
  await expect(reviews(page)).toHaveText([/Verified owner.*It <b>stutters<\/b>\./]);

  await button(page, 'Edit Review').click();
  await page.getByRole('radio', { name: '2 stars' }).press('ArrowRight');
  await button(page, 'Save Review').click();
  await expect(reviews(page)).toContainText('Edited');
  await expect(reviews(page).getByRole('img')).toHaveAccessibleName('3 out of 5 stars');

  const seller = await newVisitor();
  await signIn(seller, await adminAccount(store));
  await visit(seller, '/admin');
  await expect(seller.getByRole('link', { name: /unanswered review/ })).toBeVisible();
  await seller.getByRole('link', { name: /unanswered review/ }).click();
  await seller.getByLabel('Script', { exact: true }).selectOption(script.id);
  await expect(seller).toHaveURL(new RegExp(`script=${script.id}`));
  await expect(seller.getByRole('article')).toHaveCount(1);
  await button(seller, 'Reply').click();
  await seller.getByLabel('Your reply').fill('Lower the tick rate.');
  await expectAccessible(seller);
  await button(seller, 'Save Reply').click();
  await expect(seller.getByText('No review matches these filters.')).toBeVisible();
  await seller.getByLabel('Show', { exact: true }).selectOption('All reviews');
  await button(seller, 'Hide').click();
  await seller.getByLabel('Reason').fill('It is about another script.');
  await expectAccessible(seller);
  await button(seller, 'Hide Review').click();
  await expect(seller.getByRole('article')).toContainText('Hidden from shoppers');
  await expectAccessible(seller);

  await reload(page);
  const own = page.getByRole('region', { name: 'Your review' });
  await expect(own).toContainText('It is about another script.');
  await expect(page.getByText('The seller has hidden 1 review.')).toBeVisible();
  await expect(reviews(page)).toHaveCount(0);

  await button(seller, 'Show Again').click();
  await expect(button(seller, 'Hide')).toBeVisible();
  const admin = await adminApi(store);
  await admin(`POST /admin/purchases/${orderId}/refunds`, {});
  await reload(page);
  await expect(reviews(page)).toHaveText([/Refunded.*stutters.*Lower the tick rate\./]);
  await expect(page.getByRole('link', { name: '3 out of 5 stars (1 review)' })).toBeVisible();
  await expect(own).toContainText('Editing needs an active licence.');

  await button(page, 'Delete Review').click();
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await expect(page.getByText('No reviews yet.')).toBeVisible();
  await admin(`DELETE /scripts/${script.id}`);
});

test('a built page holds its reviews, and fetches those written since, ten at a time', async ({
  page,
  store,
  newVisitor,
}) => {
  const reader = await newVisitor({ javaScriptEnabled: false });
  await reader.goto('/packages/advanced-garage');
  await expect(reviews(reader)).toContainText(['Demo review', 'Demo reply', 'Demo review']);
  const product = await reader.locator('script[type="application/ld+json"]').first().textContent();
  expect(JSON.parse(product ?? '').aggregateRating).toMatchObject({ reviewCount: 3 });

  const authors = await Promise.all(Array.from({ length: 11 }, () => createBuyer(store)));
  const rows = authors.map(({ id }) => ({
    user_id: id,
    script_id: 'deep-water-fishing',
    stars: 5,
    body: 'Written for a test.',
    version: '1.0.0',
  }));
  const table = () => store.supabase.from('reviews');
  await using cleanUp = new AsyncDisposableStack();
  cleanUp.defer(async () => {
    await table().delete().eq('script_id', 'deep-water-fishing').throwOnError();
  });
  await table().insert(rows).throwOnError();

  await visit(page, '/packages?sort=rating');
  const best = page.getByRole('article').first();
  await expect(best).toContainText(/Deep Water Fishing.*5\.0\(11 reviews\)/);
  await best.getByRole('link', { name: 'Details' }).click();
  await page.getByRole('link', { name: '(11 reviews)' }).click();
  await expect(reviews(page)).toHaveCount(10);
  await button(page, 'Show Older Reviews').click();
  await expect(reviews(page)).toHaveCount(11);
  await expect(button(page, 'Show Older Reviews')).toBeHidden();
  await expectAccessible(page);
});
