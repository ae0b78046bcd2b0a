import { type Cents, sumCents, toCents } from '../money/money.ts';

/** What came off one line, in cents. */
interface LineDiscounts {
  bundle_name: string | null;
  bundle_discount: Cents;
  coupon_discount: Cents;
}

/** A quote or an order as the API gives it, in major units. */
export interface Discounted {
  items: readonly {
    list_price: number;
    bundle: { name: string } | null;
    bundle_discount: number;
    coupon_discount: number;
    problem?: string | null;
  }[];
  coupon_code: string | null;
}

interface LabelledAmount {
  label: string;
  cents: Cents;
}

/** What each bundle and then the coupon took off, in the order in which they apply. */
export function savingsOf(
  lines: readonly LineDiscounts[],
  couponCode: string | null,
): LabelledAmount[] {
  const sums = new Map<string, Cents>();
  const add = (label: string, cents: Cents): void => {
    if (cents > 0) sums.set(label, (sums.get(label) ?? 0) + cents);
  };
  for (const line of lines) add(`Bundle ${line.bundle_name ?? ''}`, line.bundle_discount);
  for (const line of lines) add(`Coupon ${couponCode ?? ''}`, line.coupon_discount);
  return [...sums].map(([label, cents]) => ({ label, cents }));
}

/** The list prices' sum, then each discount as a negative amount. Empty if there is no discount. */
export function discountRows({ items, coupon_code }: Discounted): LabelledAmount[] {
  const lines = items.map((item) => ({
    bundle_name: item.bundle?.name ?? null,
    bundle_discount: toCents(item.bundle_discount),
    coupon_discount: toCents(item.coupon_discount),
  }));
  const savings = savingsOf(lines, coupon_code).map(({ label, cents }) => ({
    label,
    cents: -cents,
  }));
  if (savings.length === 0) return [];
  const counted = items.filter(({ problem }) => !problem);
  const listed = sumCents(counted.map((item) => toCents(item.list_price)));
  return [{ label: 'Before discounts', cents: listed }, ...savings];
}
