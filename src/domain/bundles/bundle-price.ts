import { type Priced, priceAt } from '../catalogue/pricing.ts';
import { type Cents, sumCents, toCents } from '../money/money.ts';
import { shareOut } from '../money/share-out.ts';

/** A bundle as one shopper meets it. */
export interface BundleOffer {
  id: string;
  name: string;
  price: number;
  scripts: readonly (Priced & { id: string })[];
  /** Ids of scripts that the shopper has already. */
  owned: readonly string[];
}

export interface BundlePrice {
  /** The scripts that the shopper lacks, each with its share of the price. */
  shares: { id: string; cents: Cents }[];
  cents: Cents;
  /** What those scripts cost one by one, sales included. Never less than `cents`. */
  apartCents: Cents;
}

/** Shares the price out over all the scripts, then leaves out the shares of those owned. */
export function priceBundle(
  { price, scripts, owned }: Omit<BundleOffer, 'id' | 'name'>,
  now: number,
): BundlePrice {
  const members = scripts.map((script) => ({ id: script.id, apart: priceAt(script, now).cents }));
  const whole = Math.min(toCents(price), sumCents(members.map(({ apart }) => apart)));
  const lacking = shareOut(whole, members, ({ apart }) => apart).filter(
    ([{ id }]) => !owned.includes(id),
  );
  return {
    shares: lacking.map(([{ id }, cents]) => ({ id, cents })),
    cents: sumCents(lacking.map(([, cents]) => cents)),
    apartCents: sumCents(lacking.map(([{ apart }]) => apart)),
  };
}
