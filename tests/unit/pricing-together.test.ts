import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumCents } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { orderRequest } from '#server/adapters/paypal/order-request.ts';
import { sessionParams } from '#server/adapters/stripe/session-params.ts';
import { type GeneratedCart, generatedCarts, quoteOf } from '#tests/support/generated-carts.ts';

const SEEDED = { seed: 20_263, numRuns: 500 };
const carts = generatedCarts(12);
const forAnyCart = (check: (cart: GeneratedCart) => void) =>
  fc.assert(fc.property(carts, check), SEEDED);
const chargedFor = (cart: GeneratedCart) => sumCents(quoteOf(cart).lines.map(({ cents }) => cents));

test('the generated carts often meet a sale, a bundle, a coupon and tax on one line', async () => {
  const meetingAll = (await fc.sample(carts, SEEDED)).filter(
    (cart) =>
      cart.storeSalePercent &&
      quoteOf(cart).lines.some((line) => line.bundleDiscount && line.couponDiscount && line.tax),
  );
  expect(meetingAll.length).toBeGreaterThan(25);
});

test('each line is whole cents that add up, and the lines add up to the totals', async () => {
  await forAnyCart((cart) => {
    const { lines, subtotal, tax, total } = quoteOf(cart);
    for (const line of lines) {
      const { listCents, bundleDiscount, couponDiscount, cents, net } = line;
      for (const amount of [listCents, bundleDiscount, couponDiscount, cents, net, line.tax]) {
        expect(Number.isInteger(amount) && amount >= 0).toBe(true);
      }
      expect(cents + couponDiscount + bundleDiscount).toBe(listCents);
      if (!cart.tax.included) expect(net).toBe(cents);
      else if (!cart.tax.reverseCharge) expect(net + line.tax).toBe(cents);
    }
    expect(sumCents(lines.map((line) => line.net))).toBe(subtotal);
    expect(sumCents(lines.map((line) => line.tax))).toBe(tax);
    expect(subtotal + tax).toBe(total);
  });
});

test('a line starts from the lowest of its price, its own sale and the store-wide one', async () => {
  await forAnyCart((cart) => {
    const expected = cart.scripts
      .filter(({ owned }) => !owned)
      .map(({ cents, saleCents }) =>
        Math.min(saleCents ?? cents, (cents * (100 - (cart.storeSalePercent ?? 0))) / 100),
      );
    expect(quoteOf(cart).lines.map(({ listCents }) => listCents)).toEqual(expected.map(Math.round));
  });
});

test('a whole bundle costs exactly its price, unless its scripts cost less apart', async () => {
  await forAnyCart((generated) => {
    const scripts = generated.scripts.map((script) => ({ ...script, owned: false }));
    for (const bundle of generated.bundles) {
      const { lines } = quoteOf({ ...generated, scripts, bundles: [bundle], coupon: null });
      const members = lines.filter(({ id }) => bundle.members.includes(Number(id)));
      expect(sumCents(members.map(({ cents }) => cents))).toBe(
        Math.min(bundle.cents, sumCents(members.map(({ listCents }) => listCents))),
      );
    }
  });
});

test('one more bundle never makes a cart without a coupon dearer', async () => {
  await forAnyCart((generated) => {
    const cart = { ...generated, coupon: null };
    expect(chargedFor(cart)).toBeLessThanOrEqual(
      chargedFor({ ...cart, bundles: cart.bundles.slice(1) }),
    );
  });
});

test('a coupon takes its amount off the lines that it covers, after sales and bundles', async () => {
  await forAnyCart((cart) => {
    if (!cart.coupon) return;
    const { discount, covers } = cart.coupon;
    const isCovered = ({ id }: { id: string }) => covers?.includes(Number(id)) ?? true;
    const before = quoteOf({ ...cart, coupon: null }).lines.filter(isCovered);
    const base = sumCents(before.map(({ cents }) => cents));
    const amount =
      discount.kind === 'amount'
        ? Math.min(discount.cents, base)
        : Math.round((base * discount.percent) / 100);
    const covered = quoteOf(cart).lines.filter(isCovered);
    expect(sumCents(covered.map(({ couponDiscount }) => couponDiscount))).toBe(amount);
    expect(chargedFor({ ...cart, coupon: null }) - chargedFor(cart)).toBe(amount);
  });
});

test("Stripe's and PayPal's requests add up to the store's totals, to the cent", async () => {
  await forAnyCart((cart) => {
    const { lines, subtotal, tax, total } = quoteOf(cart);
    const request = {
      paymentId: 'payment',
      orderId: 'order',
      flow: 'redirect' as const,
      currency: 'EUR' as const,
      lines: lines.map((line) => ({ ...line, name: line.id })),
      email: null,
      expiresAt: '2030-01-01T00:00:00Z',
      successUrl: '',
      cancelUrl: '',
    };
    const stripeLines = sessionParams(request).line_items ?? [];
    expect(sumCents(stripeLines.map((line) => line.price_data?.unit_amount ?? NaN))).toBe(total);

    const [{ amount, items = [] }] = orderRequest(request).purchaseUnits;
    const read = (money?: { value: string }) => parseAmount(money?.value ?? '') ?? NaN;
    const { itemTotal, taxTotal } = amount.breakdown ?? {};
    expect([amount, itemTotal, taxTotal].map(read)).toEqual([total, subtotal, tax]);
    expect(sumCents(items.map((item) => read(item.unitAmount)))).toBe(subtotal);
    expect(sumCents(items.map((item) => read(item.tax)))).toBe(tax);
  });
});
