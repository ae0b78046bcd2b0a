import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';

test('the text pages are filled in, accessible and fit a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  for (const path of ['/about', '/faq', '/refund-policy', '/privacy', '/terms']) {
    await visit(page, path);
    await expect(page.getByRole('main')).not.toContainText('{{');
    expect(await page.evaluate(() => document.body.scrollWidth), path).toBeLessThanOrEqual(390);
    await expectAccessible(page);
  }
  await expect(page.getByText(`Last updated: ${new Date().getFullYear()}`)).toBeVisible();
});

test('an answer opens by keyboard, without JavaScript', async ({ newVisitor, store }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto(`${store.url}/faq`);
  await page.locator('summary', { hasText: 'Is there a minimum order?' }).press('Enter');
  await expect(page.getByText('Yes, $0.60 USD')).toBeVisible();
});

test('an unknown address gets the 404 page, with a way back', async ({
  page,
  allowFailedRequest,
}) => {
  allowFailedRequest('/no/such/page', 404);
  await visit(page, '/about');
  expect((await visit(page, '/no/such/page'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Page Not Found' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Go Back' }).click();
  await expect(page).toHaveURL('/about');
});

test('every sitemap address answers directly, and is its own canonical address', async ({
  request,
  store,
}) => {
  const robots = await (await request.get('/robots.txt')).text();
  expect(robots).toContain(`Sitemap: ${store.url}/sitemap.xml`);

  const sitemap = await (await request.get('/sitemap.xml')).text();
  const addresses = sitemap.match(/(?<=<loc>)[^<]+/g) ?? [];
  expect(addresses).toContainEqual(expect.stringContaining('/packages/'));
  for (const address of addresses) {
    const response = await request.get(address, { maxRedirects: 0 });
    expect(response.status(), address).toBe(200);
    expect(await response.text()).toContain(`<link rel="canonical" href="${address}"`);
  }
});

test('account pages ask not to be indexed', async ({ request }) => {
  for (const path of ['/login', '/profile', '/purchases/1', '/reset-password/a', '/verify-email']) {
    expect(await (await request.get(path)).text(), path).toContain('content="noindex"');
  }
});
