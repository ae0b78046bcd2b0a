import type { Statistics } from '#domain/statistics/statistics.ts';
import type { Figure } from '../kit/figure-cards.tsx';
import { formatAmount, formatCount } from '../kit/format-figures.ts';

function salesNote({ recentRevenue, currency, revenueByCurrency }: Statistics): string {
  const others = revenueByCurrency
    .filter((entry) => entry.currency !== currency)
    .map((entry) => `Also ${formatAmount(entry.amount, entry.currency)} in all`);
  return [`${formatAmount(recentRevenue, currency)} this month`, ...others].join('. ');
}

export const FIGURES: Figure<Statistics>[] = [
  { label: 'Total Sales', value: (s) => formatAmount(s.totalRevenue, s.currency), note: salesNote },
  {
    label: 'Total Users',
    value: (s) => formatCount(s.totalUsers),
    note: (s) => `${formatCount(s.newUsersThisMonth)} new this month`,
  },
  {
    label: 'Total Scripts',
    value: (s) => formatCount(s.totalPackages),
    note: (s) =>
      `${formatCount(s.activePackages)} active, ${formatCount(s.inactivePackages)} inactive`,
  },
  {
    label: 'Total Orders',
    value: (s) => formatCount(s.totalPurchases),
    note: (s) => `${formatCount(s.recentPurchaseCount)} this month`,
  },
];
