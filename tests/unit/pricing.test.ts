import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { quoteCart } from '#domain/cart/quote.ts';
import { priceAt } from '#domain/catalogue/pricing.ts';
import { formatMoney, MAXIMUM_AMOUNT_CENTS, toCents, toDecimal } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { splitPrice } from '#domain/tax/tax-rule.ts';
import { parseVatNumber } from '#domain/tax/vat-number.ts';
import { orderRequest } from '#server/adapters/paypal/order-request.ts';
import { sessionParams } from '#server/adapters/stripe/session-params.ts';

fc.configureGlobal({ seed: 20_261, numRuns: 300 });

const cents = fc.nat(MAXIMUM_AMOUNT_CENTS);
const rule = fc.record({
  rate: fc.nat(99_000).map((n) => n / 1000),
  included: fc.boolean(),
  reverseCharge: fc.boolean(),
});
const offer = (price: number, index: number) => ({
  id: `script-${index}`,
  name: 'A script',
  version: '1',
  status: 'active' as const,
  owned: false,
  price: toDecimal(price),
  sale_price: null,
  sale_start_date: null,
  sale_end_date: null,
});

test('an amount survives being written as a decimal, or as shown, and read back', async () => {
  await fc.assert(
    fc.property(cents, (amount) => {
      expect(toCents(toDecimal(amount))).toBe(amount);
      expect(parseAmount(toDecimal(amount))).toBe(amount);
      expect(parseAmount(formatMoney(amount, 'USD'))).toBe(amount);
    }),
  );
});

test('tax is within half a cent of exact, and a price that includes it is what the buyer pays', async () => {
  await fc.assert(
    fc.property(cents, rule, (price, { rate, included }) => {
      const { net, tax } = splitPrice(price, { rate, included, reverseCharge: false });
      const exact = (price * rate) / (included ? 100 + rate : 100);
      expect(Math.abs(tax - exact)).toBeLessThanOrEqual(0.500_001);
      expect(included ? net + tax : net).toBe(price);
      expect(splitPrice(price, { rate, included, reverseCharge: true })).toEqual({ net, tax: 0 });
    }),
  );
});

test("for any cart, the store's, Stripe's and PayPal's sums agree to the cent", async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.nat(50_000), { minLength: 1, maxLength: 30 }),
      rule,
      (prices, taxRule) => {
        const offers = prices.map(offer);
        const quote = quoteCart(
          offers.map(({ id }) => id),
          offers,
          0,
          taxRule,
        );
        const request = {
          paymentId: 'payment',
          orderId: 'order',
          flow: 'redirect' as const,
          currency: 'EUR' as const,
          lines: quote.lines.map((line) => ({ ...line, name: line.id })),
          email: null,
          expiresAt: '2030-01-01T00:00:00Z',
          successUrl: '',
          cancelUrl: '',
        };
        const sum = (values: (number | null | undefined)[] = []) =>
          values.reduce((a = 0, b) => Number(a) + Number(b), 0);
        const [{ amount, items = [] }] = orderRequest(request).purchaseUnits;
        const read = (money?: { value: string }) => parseAmount(money?.value ?? '');

        expect(
          sum(sessionParams(request).line_items?.map((line) => line.price_data?.unit_amount)),
        ).toBe(quote.total);
        expect([amount, amount.breakdown?.itemTotal, amount.breakdown?.taxTotal].map(read)).toEqual(
          [quote.total, quote.subtotal, quote.tax],
        );
        expect(sum(items.map((item) => read(item.unitAmount)))).toBe(quote.subtotal);
        expect(sum(items.map((item) => read(item.tax)))).toBe(quote.tax);
      },
    ),
  );
});

test('a sale applies from its start up to its end, and never raises a price', async () => {
  const moment = fc.nat(20);
  await fc.assert(
    fc.property(cents, cents, moment, moment, moment, (price, sale, start, end, now) => {
      const script = {
        price: toDecimal(price),
        sale_price: toDecimal(sale),
        sale_start_date: new Date(start).toISOString(),
        sale_end_date: new Date(end).toISOString(),
      };
      expect(priceAt(script, now).cents).toBe(
        start <= now && now < end ? Math.min(price, sale) : price,
      );
    }),
  );
});

test.each([
  ['de 123.456-789', 'DE', 'DE123456789'],
  ['123456789', 'GR', 'EL123456789'],
  ['GR123456789', 'GR', 'EL123456789'],
  ['U12345678', 'AT', 'ATU12345678'],
  ['AB123456789', 'FR', 'FRAB123456789'],
  ['NL123456789B01', 'DE', undefined],
  ['GB123456789', 'GB', undefined],
])('the VAT number %s of %s reads as %s', (typed, country, text) => {
  expect(parseVatNumber(typed, country)?.text).toBe(text);
});
