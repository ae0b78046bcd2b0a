import { expect, test } from 'vitest';
import { parseCart } from '#web/storefront/cart/cart-items.ts';
import { reviewCart } from '#web/storefront/cart/cart-review.ts';
import type { ServerQuote } from '#web/storefront/cart/use-cart-quote.ts';

const items = parseCart(
  JSON.stringify([
    { id: 'garage', name: 'Garage', price: 0.1 },
    { id: 'bank', name: 'Bank', price: '0.20' },
  ]),
);

const undiscounted = { bundle: null, bundle_discount: 0, coupon_discount: 0 };

const quote: ServerQuote = {
  coupon_code: null,
  coupon_refusal: null,
  subtotal: 5,
  tax: 1,
  total: 6,
  items: [
    { id: 'garage', name: 'Garage II', ...undiscounted, list_price: 5, price: 5, problem: null },
    { id: 'bank', name: null, ...undiscounted, list_price: 0, price: 0, problem: 'withdrawn' },
  ],
};

test("without the server's quote, the total is the remembered prices' sum, with no tax", () => {
  expect(reviewCart(items, null)).toMatchObject({ subtotal: 30, tax: 0, total: 30 });
});

test("the server's quote sets the totals, and shows what has changed", () => {
  expect(reviewCart(items, quote)).toMatchObject({
    lines: [
      { name: 'Garage II', cents: 500, formerCents: 10, problem: null },
      { name: 'Bank', formerCents: null, problem: 'withdrawn' },
    ],
    tax: 100,
    total: 600,
  });
});

test('a discount is no change of price', () => {
  const discounted = quote.items.map((item) => ({ ...item, list_price: 0.1, price: 0.05 }));
  const [line] = reviewCart(items, { ...quote, items: discounted }).lines;
  expect(line).toMatchObject({ cents: 10, formerCents: null });
});

test("an earlier cart's totals are not shown for this one", () => {
  expect(reviewCart(items.slice(1), quote).total).toBe(0);
});

test.each(['{', 'null', '"cart"', '{"id":"a"}', '[1,null,{"id":"a","name":"A","price":-1}]'])(
  'the stored cart %s reads as empty',
  (stored) => {
    expect(parseCart(stored)).toEqual([]);
  },
);
