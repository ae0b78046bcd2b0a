import type { Page } from '@playwright/test';
import { DELIVERY_CONSENT } from '#domain/checkout/consent.ts';
import type { TaxSettings } from '#domain/tax/tax-settings.ts';
import { expect, expectAccessible, test, visit } from '#tests/support/browser.ts';
import { adminApi } from '#tests/support/e2e-data.ts';
import { button, FUEL, GARAGE, heading, link, signInWithCart } from './checkout-steps.ts';

const totals = (page: Page) =>
  page.getByRole('region', { name: 'Order Summary' }).getByRole('definition');

const BY_COUNTRY: TaxSettings = {
  mode: 'country',
  flat_rate: 0,
  prices_include_tax: false,
  registrations: [
    { country: 'DE', rate: 19 },
    { country: 'FR', rate: 20 },
  ],
  require_consent: true,
  seller_name: 'Example Scripts',
  seller_address: '1 Example Street, Berlin',
  seller_country: 'DE',
  seller_vat_number: 'DE123456789',
};

let original: TaxSettings;

test.beforeEach(async ({ store }) => {
  const admin = await adminApi(store);
  original = (await admin('GET /admin/tax')).settings;
  await admin('PUT /admin/tax', BY_COUNTRY);
});

test.afterEach(async ({ store }) => {
  await (
    await adminApi(store)
  )('PUT /admin/tax', original);
});

test('Buy Now asks for a country and consent, and charges the total that it showed', async ({
  page,
  store,
}) => {
  await signInWithCart(page, store, [FUEL]);
  await visit(page, `/packages/${GARAGE.id}`);
  await expect(page.getByText('Tax is added where it applies.')).toBeVisible();
  await button(page, 'Buy Now').click();
  await expect(page.getByLabel(DELIVERY_CONSENT)).not.toBeChecked();
  await button(page, 'Continue to Payment').click();
  await expect(page.getByRole('alert')).toHaveText([
    'Please choose your country',
    'Please agree to immediate delivery',
  ]);

  await page.getByLabel('Country').selectOption('Norway');
  await expect(page.getByLabel('I am buying for a business')).toHaveCount(0);
  await page.getByLabel('Country').selectOption('Germany');
  await expect(totals(page)).toHaveText(['$24.99', '$4.75', '$29.74']);
  await page.getByLabel(DELIVERY_CONSENT).check();
  await button(page, 'Continue to Payment').click();
  await button(page, 'Pay').click();
  await expect(heading(page, 'Order Successful')).toBeVisible();
  await expect(link(page, 'Cart, 1 item')).toBeVisible();

  await link(page, 'Go to Purchases Now').click();
  await link(page, 'View Details').click();
  await expect(page.getByRole('main')).toContainText('Tax (19%)$4.75Total$29.74');
});

test('only a VAT number that the register confirms takes the tax off', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/cart/calculate-totals');
  await signInWithCart(page, store, [GARAGE]);
  await page.goto('/paypal-checkout');
  await expect(page.getByRole('radio', { name: 'PayPal' })).toBeChecked();
  await page.getByLabel('Billing Address').fill('2 rue Exemple, Paris');
  await page.getByLabel('Country').selectOption('France');
  await page.getByLabel('I am buying for a business').check();
  await page.getByLabel('Business Name').fill('Exemple SARL');
  await page.getByLabel(DELIVERY_CONSENT).check();

  const vatNumber = page.getByRole('textbox', { name: 'VAT Number' });
  await vatNumber.fill('FR12345678900');
  await vatNumber.press('Enter');
  await expect(page.getByRole('alert')).toContainText('does not know FR12345678900');
  await vatNumber.fill('FR12345678999');
  await vatNumber.blur();
  await expect(page.getByRole('alert')).toContainText('is not answering');
  await expect(totals(page)).toHaveText(['$24.99', '$5.00', '$29.99']);
  await expectAccessible(page);

  await vatNumber.fill('FR 123 456 789 01');
  await vatNumber.blur();
  await expect(totals(page)).toHaveText(['$24.99', '$0.00', '$24.99']);
  await button(page, 'Continue to PayPal').click();
  await button(page, 'Pay').click();
  await link(page, 'View My Purchases').click();
  await link(page, 'View Details').click();
  await expect(page.getByRole('main')).toContainText('VAT (reverse charge)$0.00Total$24.99');
});

test('a page that has not heard of the new settings still leads to the form', async ({
  page,
  store,
  allowFailedRequest,
}) => {
  allowFailedRequest('/api/stripe-checkout/create-session', 400);
  const admin = await adminApi(store);
  await admin('PUT /admin/tax', original);
  await signInWithCart(page, store, [GARAGE]);
  await visit(page, '/cart');
  await page.waitForLoadState('networkidle');

  await admin('PUT /admin/tax', { ...original, require_consent: true });
  await button(page, 'Checkout').click();
  await expect(page.getByLabel(DELIVERY_CONSENT)).not.toBeChecked();
});
