import { currencies, type Currency } from '#domain/money/money.ts';
import { type Period, periods } from '#domain/statistics/period.ts';
import type { Choice } from '../kit/choice-field.tsx';

export const DEFAULT_PERIOD = '30d';

export const PERIODS: Choice<Period>[] = [
  { value: '7d', label: 'Last 7 Days' },
  { value: '30d', label: 'Last 30 Days' },
  { value: '90d', label: 'Last 90 Days' },
  { value: 'year', label: 'This Year' },
  { value: 'all', label: 'All Time' },
];

export interface StatisticsFilters {
  period?: Period;
  currency?: Currency;
}

export function readStatisticsFilters(query: Record<string, unknown>): StatisticsFilters {
  return {
    period: periods.find((period) => period === query.period && period !== DEFAULT_PERIOD),
    currency: currencies.find((currency) => currency === query.currency),
  };
}
