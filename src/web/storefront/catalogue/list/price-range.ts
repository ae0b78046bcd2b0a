import type { Cents } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import type { Filters } from './filters.ts';

export interface PriceRange {
  min: Cents;
  max: Cents;
  /** A limit with a problem filters nothing out. */
  problem?: { field: 'min' | 'max'; message: string };
}

const NOT_A_PRICE = 'Enter a price such as 15 or 9.99';

export function readPriceRange(typed: Pick<Filters, 'min' | 'max'>): PriceRange {
  const min = typed.min.trim() ? parseAmount(typed.min) : 0;
  const max = typed.max.trim() ? parseAmount(typed.max) : Infinity;

  if (min === null || max === null) {
    const field = min === null ? 'min' : 'max';
    return { min: min ?? 0, max: max ?? Infinity, problem: { field, message: NOT_A_PRICE } };
  }
  if (max < min) {
    const message = 'The maximum is below the minimum';
    return { min, max: Infinity, problem: { field: 'max', message } };
  }
  return { min, max };
}
