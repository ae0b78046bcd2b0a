import { priceAt } from '#domain/catalogue/pricing.ts';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { newestFirst } from '../catalogue.ts';
import type { Sort } from './filters.ts';
import type { PriceRange } from './price-range.ts';

export const PAGE_SIZE = 6;

type Order = (a: ScriptSummary, b: ScriptSummary) => number;

export function inPriceRange(
  scripts: readonly ScriptSummary[],
  { min, max }: PriceRange,
  now: number,
): ScriptSummary[] {
  return scripts.filter((script) => {
    const { cents } = priceAt(script, now);
    return cents >= min && cents <= max;
  });
}

/** `relevance` keeps the order that the search gave. */
export function sortScripts(
  scripts: readonly ScriptSummary[],
  sort: Sort,
  now: number,
): ScriptSummary[] {
  const cheapestFirst: Order = (a, b) => priceAt(a, now).cents - priceAt(b, now).cents;
  const popularFirst: Order = (a, b) => b.download_count - a.download_count;
  const orders: Record<Sort, Order> = {
    relevance: () => 0,
    newest: newestFirst,
    'price-low': cheapestFirst,
    'price-high': (a, b) => cheapestFirst(b, a),
    rating: (a, b) => b.rating - a.rating || popularFirst(a, b),
    popularity: popularFirst,
  };
  return scripts.toSorted(orders[sort]);
}

/** A page past the end, as in an old link, gives the last one. */
export function pageOf<Item>(
  items: readonly Item[],
  wanted: number,
): { items: Item[]; page: number; pageCount: number } {
  const pageCount = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const page = Math.min(wanted, pageCount);
  return { items: items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pageCount };
}
