import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyBundles } from '#domain/bundles/apply-bundles.ts';
import { bestCombination } from '#domain/bundles/best-combination.ts';
import { MAX_BUNDLES } from '#domain/bundles/bundle-input.ts';
import { priceBundle } from '#domain/bundles/bundle-price.ts';
import { nextPriceChange, priceAt, type Priced } from '#domain/catalogue/pricing.ts';
import { MAXIMUM_AMOUNT_CENTS, sumCents } from '#domain/money/money.ts';
import { shareOut } from '#domain/money/share-out.ts';

const SEEDED = { seed: 20_262, numRuns: 200 };
const at = (moment: number) => new Date(moment).toISOString();

const script = (id: string, price: number, sale: Partial<Priced> = {}) => ({
  id,
  price,
  sale_price: null,
  sale_start_date: null,
  sale_end_date: null,
  ...sale,
});
const [a, b, c, d] = [script('a', 10), script('b', 30), script('c', 20), script('d', 20)];
const bundle = (id: string, price: number, scripts: (typeof a)[], owned: string[] = []) => ({
  id,
  name: id,
  price,
  scripts,
  owned,
});

test('shares add up to the amount, each within a cent of exact and none above its weight', async () => {
  const weights = fc.array(fc.oneof(fc.nat(5), fc.nat(MAXIMUM_AMOUNT_CENTS)), { minLength: 1 });
  await fc.assert(
    fc.property(weights, fc.nat(), (items, wanted) => {
      const whole = sumCents(items);
      const amount = wanted % (whole + 1);
      const shares = shareOut(amount, items, (weight) => weight);
      expect(sumCents(shares.map(([, share]) => share))).toBe(amount);
      for (const [weight, share] of shares) {
        expect(share).toBeLessThanOrEqual(weight);
        expect(Math.abs(share - (amount * weight) / (whole || 1))).toBeLessThan(1);
      }
    }),
    SEEDED,
  );
});

test.each([
  ['in proportion to the prices', bundle('x', 20, [a, b]), [500, 1500]],
  ['without the share of an owned script', bundle('x', 20, [a, b], ['b']), [500]],
  ['with nothing for a free script', bundle('x', 8, [a, script('f', 0)]), [800, 0]],
  ['with an odd cent for the first', bundle('x', 30.01, [c, d]), [1501, 1500]],
  ['at no more than the scripts cost', bundle('x', 99, [a, b]), [1000, 3000]],
  ['at no more than their sale', bundle('x', 20, [a, { ...b, sale_price: 5 }]), [1000, 500]],
  ['at nothing when all are free', bundle('x', 5, [script('f', 0), script('g', 0)]), [0, 0]],
])("a bundle's price is shared out %s", (_, offer, shares) => {
  expect(priceBundle(offer, 0).shares.map(({ cents }) => cents)).toEqual(shares);
});

describe('a cart', () => {
  const applied = (cart: string, offers: ReturnType<typeof bundle>[]) =>
    [...applyBundles(cart.split(''), offers, 0)]
      .map(([id, line]) => `${id}:${line.bundle.id}`)
      .sort();

  test('gets a bundle only when it holds every script that the shopper lacks', () => {
    expect(applied('ac', [bundle('x', 20, [a, b])])).toEqual([]);
    expect(applied('ac', [bundle('x', 20, [a, b], ['b'])])).toEqual(['a:x']);
  });

  test('does not get a bundle that saves nothing', () => {
    expect(applied('ab', [bundle('x', 40, [a, b])])).toEqual([]);
  });

  test('gets two small bundles when they save more than the largest saving alone', () => {
    const offers = [bundle('x', 40, [b, c]), bundle('y', 34, [a, b]), bundle('z', 34, [c, d])];
    expect(applied('abcd', offers)).toEqual(['a:y', 'b:y', 'c:z', 'd:z']);
  });
});

describe('overlapping bundles', () => {
  const candidates = fc
    .array(fc.tuple(fc.subarray('abcdefgh'.split(''), { minLength: 1, maxLength: 3 }), fc.nat(5)), {
      maxLength: 9,
    })
    .map((all) =>
      all.map(([scriptIds, n], index) => ({ id: `${index}`, scriptIds, saving: n + 1 })),
    );
  const savingOf = (chosen: { saving: number }[]) => sumCents(chosen.map(({ saving }) => saving));
  function shareNothing(chosen: { scriptIds: string[] }[]) {
    const ids = chosen.flatMap(({ scriptIds }) => scriptIds);
    return new Set(ids).size === ids.length;
  }

  test('are chosen as well as by trying every combination, in whatever order they come', async () => {
    await fc.assert(
      fc.property(candidates, (all) => {
        const combinations = Array.from({ length: 2 ** all.length }, (_, mask) =>
          all.filter((_candidate, index) => mask & (1 << index)),
        );
        const chosen = bestCombination(all);
        expect(shareNothing(chosen)).toBe(true);
        expect(savingOf(chosen)).toBe(Math.max(...combinations.filter(shareNothing).map(savingOf)));
        expect(bestCombination(all.toReversed())).toEqual(chosen);
      }),
      SEEDED,
    );
  });

  test('are still chosen exactly when a store has as many as it may, all entangled', () => {
    const link = (n: number, step: number) => `${(n + MAX_BUNDLES) % MAX_BUNDLES}+${step}`;
    const all = Array.from({ length: MAX_BUNDLES }, (_, n) => ({
      id: `${n}`,
      scriptIds: [1, 7].flatMap((step) => [link(n, step), link(n - step, step)]),
      saving: 1,
    }));
    // Odd steps join odd bundles only to even ones, so either half is the best there is.
    expect(bestCombination(all)).toHaveLength(MAX_BUNDLES / 2);
  });
});

describe("a store-wide sale and a script's own", () => {
  const both = script('s', 19.99, {
    sale_price: 5,
    sale_start_date: at(20),
    sale_end_date: at(30),
    store_sale: { percent: 25, starts_at: at(10), ends_at: at(40) },
  });

  test.each([
    [9, 1999, null, 10],
    [10, 1499, at(40), 20],
    [20, 500, at(30), 30],
    [30, 1499, at(40), 40],
    [40, 1999, null, null],
  ])('at %d give the lower price, %d', (now, cents, saleEndsAt, next) => {
    expect(priceAt(both, now)).toMatchObject({ cents, saleEndsAt, regularCents: 1999 });
    expect(nextPriceChange(both, now)).toBe(next);
  });

  test('leave a free script off sale', () => {
    expect(priceAt({ ...both, price: 0, sale_price: null }, 15).onSale).toBe(false);
  });
});
