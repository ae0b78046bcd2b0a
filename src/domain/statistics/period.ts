import { DAY_MS } from '../time/day.ts';

export const periods = ['7d', '30d', '90d', 'year', 'all'] as const;
export type Period = (typeof periods)[number];

const DAYS = { '7d': 7, '30d': 30, '90d': 90 };

/** The first day of a period that ends with today, in UTC. All time has none. */
export function firstDayOf(period: Period, now: Date): string | undefined {
  if (period === 'all') return undefined;
  if (period === 'year') return `${now.getUTCFullYear()}-01-01`;
  return new Date(now.getTime() - (DAYS[period] - 1) * DAY_MS).toISOString().slice(0, 10);
}
