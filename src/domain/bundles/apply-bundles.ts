import type { Cents } from '../money/money.ts';
import { bestCombination } from './best-combination.ts';
import { type BundleOffer, priceBundle } from './bundle-price.ts';

export interface BundledLine {
  bundle: { id: string; name: string };
  /** The line's share of the bundle's price, never above the script's own price. */
  cents: Cents;
}

/**
 * The lines of a cart that a bundle prices, by script id. A bundle applies when the cart holds
 * every script of it that the shopper lacks, and it saves them something.
 */
export function applyBundles(
  cartIds: readonly string[],
  bundles: readonly BundleOffer[],
  now: number,
): Map<string, BundledLine> {
  const candidates = bundles
    .map((offer) => {
      const { shares, cents, apartCents } = priceBundle(offer, now);
      const scriptIds = shares.map(({ id }) => id);
      return { id: offer.id, name: offer.name, shares, scriptIds, saving: apartCents - cents };
    })
    .filter(({ scriptIds, saving }) => saving > 0 && scriptIds.every((id) => cartIds.includes(id)));

  return new Map(
    bestCombination(candidates).flatMap(({ id, name, shares }) =>
      shares.map((share) => [share.id, { bundle: { id, name }, cents: share.cents }]),
    ),
  );
}
