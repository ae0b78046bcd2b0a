import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { store } from '#tests/support/shared-backend.ts';
import { choose, publishScript } from '#tests/support/store-data.ts';
import { admin, adminToken, cheap, orderOf, pdfText, providers, shopper } from './payment-steps.ts';

const { settings: untaxed } = await admin('GET /admin/tax');
const SELLER = {
  seller_name: 'Ελληνική Εταιρεία',
  seller_address: 'Οδός 1\nΑθήνα',
  seller_country: 'GR',
  seller_vat_number: 'EL123456789',
};
const registrations = ['GR', 'DE', 'FI'].map((country) => ({ country, rate: null }));
const BUSINESS = {
  name: 'ООО «Гараж» Müller',
  address: 'Straße 2, Köln',
  country: 'Germany',
  vatNumber: 'de 123.456.781',
};
const odd = [
  await publishScript(store, { price: 0.99 }),
  await publishScript(store, { price: 14.95 }),
];

async function setTax(changes: object) {
  await admin('PUT /admin/tax', {
    ...untaxed,
    ...SELLER,
    mode: 'country',
    registrations,
    ...changes,
  });
  onTestFinished(() => admin('PUT /admin/tax', untaxed));
}

const totals = (billingInfo: object, headers = {}) =>
  store.call('POST /cart/calculate-totals', { body: { items: [cheap], billingInfo }, headers });

test.each([
  ['a flat rate', { mode: 'flat', flat_rate: 8.875 }, {}, [10, 0.89, 10.89]],
  ["a registered country's rate", {}, { country: 'DE' }, [10, 1.9, 11.9]],
  ['a rate inside the price', { prices_include_tax: true }, { country: 'FI' }, [7.97, 2.03, 10]],
  [
    "the seller's own rate",
    { registrations: [{ country: 'DE', rate: 7 }] },
    { country: 'de' },
    [10, 0.7, 10.7],
  ],
  ['no tax where the seller is not registered', {}, { country: 'FR' }, [10, 0, 10]],
  ['no tax for a business abroad', {}, BUSINESS, [10, 0, 10]],
  ['the net price for a business abroad', { prices_include_tax: true }, BUSINESS, [8.4, 0, 8.4]],
  ['tax for a business at home', {}, { country: 'GR', vatNumber: '123456781' }, [10, 2.4, 12.4]],
])('a cart is charged %s', async (_, settings, billing, [subtotal, tax, total]) => {
  await setTax(settings);
  expect((await totals(billing)).data).toMatchObject({ subtotal, tax, total });
});

test("a cart's tax is estimated from the IP, but paying needs a country, and consent if asked", async () => {
  await setTax({ require_consent: true });
  expect((await totals({}, { 'x-test-country': 'DE' })).data).toMatchObject({
    total: 11.9,
    country: 'DE',
  });
  const buyer = await shopper('stripe');
  expect((await buyer.checkOut()).fields).toHaveProperty(['billingInfo.country']);
  expect(await buyer.checkOut({ billingInfo: { country: 'DE' } })).toMatchObject({
    code: 'details_required',
    fields: { consent: expect.any(String) },
  });
});

test.each([
  ['DE123456780', 'does not know DE123456780'],
  ['DE123456799', 'is not answering'],
  ['FR12345678901', 'not a VAT number of Germany'],
])('the VAT number %s earns no reverse charge', async (vatNumber, message) => {
  await setTax({});
  expect((await totals({ ...BUSINESS, vatNumber })).fields['billingInfo.vatNumber']).toContain(
    message,
  );
});

describe.each(providers)('with %s', (provider) => {
  test.each([true, false])(
    'lines, total and refunds agree to the cent when prices include tax is %s',
    async (prices_include_tax) => {
      await setTax({ prices_include_tax });
      const { ref, orderId } = await (
        await shopper(provider, [cheap, ...odd], { billingInfo: { country: 'FI' } })
      ).pay();
      const order = await orderOf(orderId);
      expect(order.total_amount).toBe(prices_include_tax ? 25.94 : 32.55);
      expect((await store.sandbox.payment(ref)).amount / 100).toBe(order.total_amount);

      for (const { id } of order.items)
        await admin(`POST /admin/purchases/${orderId}/refunds`, { itemIds: [id] });
      expect((await store.sandbox.payment(ref)).kept).toBe(0);
      const sums = await store.query(
        'select sum(net)::int as net, sum(tax)::int as tax from invoices where order_id = $1 group by kind',
        [orderId],
      );
      expect(sums[0]).toEqual(sums[1]);
    },
  );
});

test('any run of partial refunds returns exactly the tax that was charged, and never a negative part', async () => {
  const part = fc.record({
    amount: fc.integer({ min: 1, max: 5000 }),
    ownTax: fc.option(fc.nat(2000)),
  });
  const property = fc.asyncProperty(
    fc.array(part, { minLength: 1, maxLength: 5 }),
    fc.nat(49),
    async (parts, percent) => {
      let left = parts.reduce((sum, { amount }) => sum + amount, 0);
      let taxLeft = Math.round((left * percent) / 100);
      for (const { amount, ownTax } of parts) {
        const [{ tax }] = await store.query<{ tax: number }>(
          'select tax_within($1, $2, $3, $4) as tax',
          [amount, left, taxLeft, ownTax],
        );
        expect(tax).toBeGreaterThanOrEqual(0);
        expect(tax).toBeLessThanOrEqual(amount);
        [left, taxLeft] = [left - amount, taxLeft - tax];
      }
      expect(taxLeft).toBe(0);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 100 });
});

test('an invoice prints both parties in their own letters, and only its buyer and admins can read it', async () => {
  await setTax({});
  const buyer = await shopper('stripe', [cheap], { billingInfo: BUSINESS, consent: true });
  const order = await orderOf((await buyer.pay()).orderId);
  const path = `/invoices/${order.invoices[0].id}`;
  const text = await pdfText(path, buyer.token);
  for (const part of [
    order.invoices[0].number,
    SELLER.seller_name,
    'EL123456789',
    BUSINESS.name,
    'DE123456781',
    'Reverse charge',
    '$10.00',
  ]) {
    expect(text).toContain(part);
  }
  expect(await pdfText(path, adminToken)).toBe(text);
  expect((await (await shopper('stripe')).call(`GET ${path}`)).code).toBe('not_found');
  expect((await store.mailTo(buyer.email, /receipt/))[0].text).toContain('right of withdrawal');
});

test('the report nets credit notes by quarter and country, and flags a location with one piece of evidence', async () => {
  await setTax({ registrations: [{ country: 'MT', rate: 18 }] });
  const billingInfo = { country: 'MT' };
  const orderIds = [];
  for (const ipCountry of ['MT', 'MT', 'JP']) {
    const buyer = await shopper('stripe');
    const { data } = await buyer.call(
      'POST /stripe-checkout/create-session',
      { items: [cheap], billingInfo },
      { 'x-test-country': ipCountry },
    );
    await choose('pay', data.url);
    await buyer.confirm(data.sessionId);
    orderIds.push(data.orderId);
  }
  await store.query(
    "update invoices set issued_at = '2021-03-31T23:59:59Z' where order_id = any ($1::text::uuid[])",
    [`{${orderIds}}`],
  );
  await admin(`POST /admin/purchases/${orderIds[0]}/refunds`, {});

  const csv = await fetch(`${store.url}/api/admin/tax/report.csv`, {
    headers: { authorization: `Bearer ${adminToken}` },
  });
  const rows = parse<Record<string, string>>(await csv.text(), { columns: true, bom: true });
  expect(rows.filter((row) => row.Country === 'Malta')).toMatchObject([
    { 'Credit notes': '1', Net: '-10', Tax: '-1.8' },
    {
      Quarter: '2021-Q1',
      Invoices: '3',
      Net: '30',
      Tax: '5.4',
      Total: '35.4',
      'Unconfirmed locations': '1',
    },
  ]);
});

test('a new currency needs every price confirmed, ends open checkouts, and leaves past orders alone', async () => {
  const [past, open] = [await (await shopper('stripe')).pay(), await shopper('stripe')];
  const checkout = (await open.checkOut()).data;
  const prices = await admin('GET /admin/scripts');
  const change = (currency: string, list: object[]) =>
    store.call('PUT /admin/currency', { token: adminToken, body: { currency, prices: list } });
  expect((await change('EUR', prices.slice(1))).code).toBe('stale_edit');

  await change(
    'EUR',
    prices.map((script) => (script.id === cheap.id ? { ...script, price: 9 } : script)),
  );
  onTestFinished(async () => void (await change('USD', prices)));
  await store.runJobs();
  await choose('pay', checkout.url);
  expect((await open.confirm(checkout.sessionId)).code).toBe('payment_incomplete');
  expect((await open.pay()).confirmation.data).toMatchObject({ currency: 'EUR', total: 9 });
  expect(await orderOf(past.orderId)).toMatchObject({ currency: 'USD', total_amount: 10 });
});
