import * as fc from 'fast-check';
import { quoteCart } from '#domain/cart/quote.ts';
import { toDecimal } from '#domain/money/money.ts';

const sometimes = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { freq: 3 });
const rarely = fc.nat(4).map((n) => n === 4);
const percent = (max: number) => fc.integer({ min: 1, max });

/** Free and few-cent prices are common here, since that is where rounding goes wrong. */
const price = fc.oneof(
  { arbitrary: fc.nat(3), weight: 1 },
  { arbitrary: fc.noBias(fc.nat(50_000)), weight: 3 },
);

/**
 * A small store and one shopper's cart: every script that they do not own. Amounts are cents, and
 * scripts are named by their index.
 */
export function generatedCarts(maxScripts: number) {
  return fc.integer({ min: 3, max: maxScripts }).chain((count) => {
    const indexes = Array.from({ length: count }, (_, index) => index);
    const script = fc.record({
      cents: price,
      ownSalePercent: sometimes(percent(100)),
      owned: rarely,
    });
    const bundle = fc.record({
      members: fc.shuffledSubarray(indexes, { minLength: 2, maxLength: Math.min(count, 6) }),
      percentOfRegular: fc.nat(105),
    });
    const coupon = fc.record({
      discount: fc.oneof(
        fc.record({ kind: fc.constant('percent' as const), percent: percent(100) }),
        fc.record({
          kind: fc.constant('amount' as const),
          cents: fc.integer({ min: 1, max: 30_000 }),
        }),
      ),
      covers: sometimes(fc.subarray(indexes, { minLength: 1 })),
    });
    return fc
      .record({
        scripts: fc.array(script, { minLength: count, maxLength: count }),
        storeSalePercent: sometimes(percent(99)),
        bundles: fc.array(bundle, { minLength: 1, maxLength: 3 }),
        coupon: sometimes(coupon),
        tax: fc.record({
          rate: fc.noBias(fc.nat(30_000)).map((n) => n / 1000),
          included: fc.boolean(),
          reverseCharge: rarely,
        }),
      })
      .filter(({ scripts }) => scripts.some(({ owned }) => !owned))
      .map(({ scripts, bundles, ...rest }) => ({
        ...rest,
        scripts: scripts.map(({ cents, ownSalePercent, owned }) => ({
          cents,
          saleCents:
            ownSalePercent && cents > 0 ? Math.floor((cents * (100 - ownSalePercent)) / 100) : null,
          owned,
        })),
        bundles: bundles.map(({ members, percentOfRegular }) => {
          const regular = members.reduce((sum, index) => sum + (scripts[index]?.cents ?? 0), 0);
          return { members, cents: Math.round((regular * percentOfRegular) / 100) };
        }),
      }));
  });
}

export type GeneratedCart =
  ReturnType<typeof generatedCarts> extends fc.Arbitrary<infer Cart> ? Cart : never;

/** What the pure pricing makes of a generated cart. A line's id is its script's index. */
export function quoteOf({ scripts, storeSalePercent, bundles, coupon, tax }: GeneratedCart) {
  const offers = scripts.map(({ cents, saleCents, owned }, index) => ({
    id: String(index),
    name: `Script ${index}`,
    version: '1',
    status: 'active' as const,
    owned,
    price: toDecimal(cents),
    sale_price: saleCents === null ? null : toDecimal(saleCents),
    sale_start_date: null,
    sale_end_date: null,
    store_sale: storeSalePercent
      ? { percent: storeSalePercent, starts_at: null, ends_at: null }
      : null,
  }));
  const idsOf = (owned: boolean) => offers.filter((o) => o.owned === owned).map(({ id }) => id);
  return quoteCart(idsOf(false), offers, 0, tax, {
    bundles: bundles.map(({ members, cents }, index) => ({
      id: String(index),
      name: `Bundle ${index}`,
      price: toDecimal(cents),
      scripts: members.flatMap((member) => offers[member] ?? []),
      owned: idsOf(true),
    })),
    coupon: coupon
      ? {
          code: 'CODE',
          discount: coupon.discount,
          minimum: 0,
          scriptIds: coupon.covers?.map(String) ?? null,
        }
      : undefined,
  });
}
