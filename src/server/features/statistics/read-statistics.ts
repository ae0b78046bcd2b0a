import * as z from 'zod/mini';
import { type Currency, toDecimal } from '#domain/money/money.ts';
import { firstDayOf, type Period } from '#domain/statistics/period.ts';
import { statistics, type Statistics } from '#domain/statistics/statistics.ts';
import type { Services } from '../../platform/services.ts';
import { storedOrderSummary, toOrderSummary } from '../orders/stored-admin-order.ts';

const salesTotals = z.object({
  orders: z.int(),
  paidOrders: z.int(),
  revenue: z.int(),
  refunded: z.int(),
  refundedOrders: z.int(),
  chargedBack: z.int(),
  chargedBackOrders: z.int(),
});

/** Every amount here is in cents. */
const storedFigures = z.extend(
  z.pick(statistics, {
    from: true,
    currency: true,
    revenueByCurrency: true,
    step: true,
    trend: true,
    popularPackages: true,
    customers: true,
    totalUsers: true,
    newUsersThisMonth: true,
    totalPackages: true,
    activePackages: true,
    inactivePackages: true,
  }),
  {
    totals: salesTotals,
    thisMonth: salesTotals,
    conversion: z.object({ views: z.int(), sold: z.int() }),
    recentOrders: z.array(storedOrderSummary),
  },
);

function percentage(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.round((part / whole) * 10_000) / 100;
}

export async function readStatistics(
  { db }: Services,
  period: Period,
  currency: Currency | undefined,
): Promise<Statistics> {
  const args = { p_from: firstDayOf(period, new Date()), p_currency: currency };
  const figures = await db.ask('read_statistics', args, storedFigures);
  const { totals, thisMonth, conversion } = figures;
  const returned = totals.refunded + totals.chargedBack;

  return {
    ...figures,
    revenueByCurrency: figures.revenueByCurrency.map((entry) => ({
      ...entry,
      amount: toDecimal(entry.amount),
    })),
    totalRevenue: toDecimal(totals.revenue),
    totalPurchases: totals.orders,
    paidOrders: totals.paidOrders,
    averageOrderValue: toDecimal(Math.round(totals.revenue / Math.max(totals.paidOrders, 1))),
    trend: figures.trend.map((point) => ({ ...point, revenue: toDecimal(point.revenue) })),
    refunds: {
      refunded: toDecimal(totals.refunded),
      refundedOrders: totals.refundedOrders,
      chargedBack: toDecimal(totals.chargedBack),
      chargedBackOrders: totals.chargedBackOrders,
      rate: percentage(returned, totals.revenue + returned),
    },
    conversion: { ...conversion, rate: percentage(conversion.sold, conversion.views) },
    recentRevenue: toDecimal(thisMonth.revenue),
    recentPurchaseCount: thisMonth.orders,
    recentPurchases: figures.recentOrders.map(toOrderSummary),
  };
}
