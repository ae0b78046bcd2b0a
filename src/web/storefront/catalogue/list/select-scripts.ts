import { priceAt } from '#domain/catalogue/pricing.ts';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { namesAnsweredBy } from '#domain/fit/providers.ts';
import { rankOf } from '#domain/reviews/ranking.ts';
import { newestFirst } from '../catalogue.ts';
import type { Filters, Sort } from './filters.ts';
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

/** A script that needs no framework suits every one. One whose needs are unknown suits none. */
export function suitsPlatform(
  { needs }: ScriptSummary,
  { game, framework }: Pick<Filters, 'game' | 'framework'>,
): boolean {
  if (!needs) return !game && !framework;
  const allows = (accepted: readonly string[], offered: readonly string[]): boolean =>
    accepted.length === 0 || accepted.some((name) => offered.includes(name.toLowerCase()));
  return (
    (!game || allows(needs.games, [game])) &&
    (!framework || allows(needs.frameworks, namesAnsweredBy(framework)))
  );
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
    rating: (a, b) => rankOf(b) - rankOf(a) || popularFirst(a, b),
    popularity: popularFirst,
  };
  return scripts.toSorted(orders[sort]);
}

/** A page past the end, as in an old link, gives the last one. */
export function pageOf<Item>(
  items: readonly Item[],
  wanted: number,
  total = items.length,
): { items: Item[]; page: number; pageCount: number } {
  const pageCount = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pageCount);
  return { items: items.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pageCount };
}
