import { type Priced, priceAt } from '../catalogue/pricing.ts';
import type { ScriptStatus } from '../catalogue/script.ts';
import { type Cents, sumCents } from '../money/money.ts';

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
  cents: Cents;
  problem: LineProblem | null;
}

export interface Quote {
  lines: QuoteLine[];
  subtotal: Cents;
  tax: Cents;
  total: Cents;
}

function problemWith(offer: Offer): LineProblem | null {
  if (offer.owned) return 'owned';
  return offer.status === 'active' ? null : 'coming_soon';
}

/** Prices one copy of each script. Lines that cannot be bought are explained, and not counted. */
export function quoteCart(ids: readonly string[], offers: readonly Offer[], now: number): Quote {
  const lines = [...new Set(ids)].map((id): QuoteLine => {
    const offer = offers.find((candidate) => candidate.id === id);
    return offer
      ? { id, offer, cents: priceAt(offer, now).cents, problem: problemWith(offer) }
      : { id, cents: 0, problem: 'withdrawn' };
  });
  const subtotal = sumCents(lines.filter((line) => !line.problem).map((line) => line.cents));
  return { lines, subtotal, tax: 0, total: subtotal };
}
