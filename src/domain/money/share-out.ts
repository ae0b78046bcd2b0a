import { type Cents, sumCents } from './money.ts';

/**
 * Splits an amount over items in proportion to their weights, in whole cents that add up to it.
 * The cents left by rounding down go to the largest remainders, the earlier item first. While the
 * amount is at most the weights' sum, no share exceeds its weight. Without weight there is no share.
 */
export function shareOut<Item>(
  amount: Cents,
  items: readonly Item[],
  weightOf: (item: Item) => Cents,
): [item: Item, share: Cents][] {
  // The product of two large amounts is past what a number holds exactly.
  const whole = BigInt(sumCents(items.map(weightOf)));
  if (whole === 0n) return items.map((item) => [item, 0]);

  const parts = items.map((item) => {
    const scaled = BigInt(amount) * BigInt(weightOf(item));
    return { item, share: Number(scaled / whole), remainder: Number(scaled % whole) };
  });
  const spare = amount - sumCents(parts.map(({ share }) => share));
  const roundedUp = [...parts].sort((a, b) => b.remainder - a.remainder).slice(0, spare);
  for (const part of roundedUp) part.share += 1;
  return parts.map(({ item, share }) => [item, share]);
}
