import { type Cents, sumCents } from '../money/money.ts';
import { shareOut } from '../money/share-out.ts';

export interface CouponTerms {
  code: string;
  discount: { kind: 'percent'; percent: number } | { kind: 'amount'; cents: Cents };
  /** The least that the whole cart must cost, after sales and bundles. */
  minimum: Cents;
  /** The scripts that it covers, or null for all. */
  scriptIds: readonly string[] | null;
}

export type CouponMisfit = 'coupon_not_applicable' | 'coupon_below_minimum';

/** Each covered line's share of the discount, by id, or why the coupon does not fit these lines. */
export function applyCoupon(
  lines: readonly { id: string; cents: Cents }[],
  { discount, minimum, scriptIds }: CouponTerms,
): Map<string, Cents> | CouponMisfit {
  const covered = lines.filter(({ id }) => scriptIds?.includes(id) ?? true);
  const base = sumCents(covered.map(({ cents }) => cents));
  const amount =
    discount.kind === 'percent'
      ? Math.round((base * discount.percent) / 100)
      : Math.min(discount.cents, base);
  if (amount === 0) return 'coupon_not_applicable';
  if (sumCents(lines.map(({ cents }) => cents)) < minimum) return 'coupon_below_minimum';
  return new Map(
    shareOut(amount, covered, ({ cents }) => cents).map(([{ id }, share]) => [id, share]),
  );
}
