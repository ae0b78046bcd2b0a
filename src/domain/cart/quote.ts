import { type Priced, priceAt } from '../catalogue/pricing.ts';
import type { ScriptStatus } from '../catalogue/script.ts';
import { type Cents, sumCents } from '../money/money.ts';
import { NO_TAX, splitPrice, type TaxRule } from '../tax/tax-rule.ts';

/** Stripe takes no more lines in one checkout. */
export const MAX_CART_ITEMS = 100;

export const lineProblems = ['withdrawn', 'coming_soon', 'owned'] as const;
export type LineProblem = (typeof lineProblems)[number];

/** A published script as one shopper meets it. */
export interface Offer extends Priced {
  id: string;
  name: string;
  version: string;
  status: ScriptStatus;
  owned: boolean;
}

export interface QuoteLine {
  id: string;
  /** Absent when the script is withdrawn or never existed, which look alike on purpose. */
  offer?: Offer;
  /** The catalogue's price. */
  cents: Cents;
  net: Cents;
  tax: Cents;
  problem: LineProblem | null;
}

export interface Quote {
  lines: QuoteLine[];
  /** Without tax, even where prices include it. */
  subtotal: Cents;
  tax: Cents;
  total: Cents;
}

function problemWith(offer: Offer): LineProblem | null {
  if (offer.owned) return 'owned';
  return offer.status === 'active' ? null : 'coming_soon';
}

/** Prices one copy of each script. Lines that cannot be bought are explained, and not counted. */
export function quoteCart(
  ids: readonly string[],
  offers: readonly Offer[],
  now: number,
  rule: TaxRule = NO_TAX,
): Quote {
  const lines = [...new Set(ids)].map((id): QuoteLine => {
    const offer = offers.find((candidate) => candidate.id === id);
    if (!offer) return { id, cents: 0, net: 0, tax: 0, problem: 'withdrawn' };
    const { cents } = priceAt(offer, now);
    return { id, offer, cents, ...splitPrice(cents, rule), problem: problemWith(offer) };
  });
  const counted = lines.filter((line) => !line.problem);
  const subtotal = sumCents(counted.map((line) => line.net));
  const tax = sumCents(counted.map((line) => line.tax));
  return { lines, subtotal, tax, total: subtotal + tax };
}
