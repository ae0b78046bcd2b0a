import { applyBundles } from '../bundles/apply-bundles.ts';
import type { BundleOffer } from '../bundles/bundle-price.ts';
import { type Priced, priceAt } from '../catalogue/pricing.ts';
import type { ScriptStatus } from '../catalogue/script.ts';
import { applyCoupon, type CouponMisfit, type CouponTerms } from '../coupons/apply-coupon.ts';
import { type Cents, sumCents } from '../money/money.ts';
import { NO_TAX, splitPrice, type TaxRule } from '../tax/tax-rule.ts';
import type { LineProblem } from './lines.ts';

/** A published script as one shopper meets it. */
export interface Offer extends Priced {
  id: string;
  name: string;
  version: string;
  status: ScriptStatus;
  owned: boolean;
}

interface Discounts {
  bundles?: readonly BundleOffer[];
  coupon?: CouponTerms | undefined;
}

interface ListedLine {
  id: string;
  /** Absent when the script is withdrawn or never existed, which look alike on purpose. */
  offer?: Offer;
  /** The catalogue's price, with any sale. */
  listCents: Cents;
  problem: LineProblem | null;
}

interface QuoteLine extends ListedLine {
  bundle: { id: string; name: string } | null;
  bundleDiscount: Cents;
  couponDiscount: Cents;
  /** What is charged: the list price less both discounts. */
  cents: Cents;
  net: Cents;
  tax: Cents;
}

export interface Quote {
  lines: QuoteLine[];
  /** Without tax, even where prices include it. */
  subtotal: Cents;
  tax: Cents;
  total: Cents;
  /** Why the coupon took nothing off. */
  couponMisfit: CouponMisfit | null;
}

function problemWith(offer: Offer): LineProblem | null {
  if (offer.owned) return 'owned';
  return offer.status === 'active' ? null : 'coming_soon';
}

function listLine(id: string, offers: readonly Offer[], now: number): ListedLine {
  const offer = offers.find((candidate) => candidate.id === id);
  if (!offer) return { id, listCents: 0, problem: 'withdrawn' };
  return { id, offer, listCents: priceAt(offer, now).cents, problem: problemWith(offer) };
}

/**
 * Prices one copy of each script: sale, then bundle, then coupon, then tax, each in whole cents by
 * line. Lines that cannot be bought are explained, and not counted.
 */
export function quoteCart(
  ids: readonly string[],
  offers: readonly Offer[],
  now: number,
  rule: TaxRule = NO_TAX,
  { bundles = [], coupon }: Discounts = {},
): Quote {
  const listed = [...new Set(ids)].map((id) => listLine(id, offers, now));
  const buyable = listed.filter((line) => !line.problem);
  const bundled = applyBundles(
    buyable.map(({ id }) => id),
    bundles,
    now,
  );
  const afterBundle = ({ id, listCents }: ListedLine) => bundled.get(id)?.cents ?? listCents;
  const shares =
    coupon &&
    applyCoupon(
      buyable.map((line) => ({ id: line.id, cents: afterBundle(line) })),
      coupon,
    );

  const lines = listed.map((line): QuoteLine => {
    const couponDiscount = shares instanceof Map ? (shares.get(line.id) ?? 0) : 0;
    const cents = afterBundle(line) - couponDiscount;
    return {
      ...line,
      bundle: bundled.get(line.id)?.bundle ?? null,
      bundleDiscount: line.listCents - afterBundle(line),
      couponDiscount,
      cents,
      ...splitPrice(cents, rule),
    };
  });
  const counted = lines.filter((line) => !line.problem);
  const subtotal = sumCents(counted.map((line) => line.net));
  const tax = sumCents(counted.map((line) => line.tax));
  const couponMisfit = typeof shares === 'string' ? shares : null;
  return { lines, subtotal, tax, total: subtotal + tax, couponMisfit };
}
