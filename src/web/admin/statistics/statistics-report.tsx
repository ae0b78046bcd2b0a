import type { ReactElement } from 'react';
import type { Statistics } from '#domain/statistics/statistics.ts';
import { Panel } from '#web/ui/panel.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { type Figure, FigureCards } from '../kit/figure-cards.tsx';
import { countOf, formatAmount, formatCount } from '../kit/format-figures.ts';
import { Countries, Loyalty, Refunds, TopSellers } from './breakdowns.tsx';
import { formatRate } from './format-rate.ts';
import { SalesTrend } from './sales-trend.tsx';

const FIGURES: Figure<Statistics>[] = [
  {
    label: 'Total Sales',
    value: (s) => formatAmount(s.totalRevenue, s.currency),
    note: () => 'After refunds and chargebacks',
  },
  {
    label: 'Total Orders',
    value: (s) => formatCount(s.totalPurchases),
    note: (s) => `From ${countOf(s.customers.new + s.customers.returning, 'customer')}`,
  },
  {
    label: 'Avg. Order Value',
    value: (s) => formatAmount(s.averageOrderValue, s.currency),
    note: (s) => `Of ${countOf(s.paidOrders, 'paid order')}`,
  },
  {
    label: 'Conversion Rate',
    value: (s) => formatRate(s.conversion.rate),
    note: ({ conversion: { sold, views } }) =>
      `${countOf(sold, 'script')} sold, ${countOf(views, 'view')}`,
  },
];

const PANELS = [
  { title: 'Sales Trend', Content: SalesTrend, height: 'h-72', className: 'col-span-full' },
  {
    title: 'Top Selling Scripts',
    description: 'A script that was refunded does not count.',
    Content: TopSellers,
    height: 'h-58',
  },
  {
    title: 'Customer Demographics',
    description: 'Customers by the country of their latest order.',
    Content: Countries,
    height: 'h-58',
  },
  {
    title: 'New and Returning Customers',
    description: 'A returning customer has ordered more than once.',
    Content: Loyalty,
    height: 'h-30',
  },
  {
    title: 'Refunds',
    description: "What has gone back from this period's sales.",
    Content: Refunds,
    height: 'h-30',
  },
];

/** Draws skeletons while `stats` is undefined. */
export function StatisticsReport({ stats }: { stats: Statistics | undefined }): ReactElement {
  return (
    <>
      <FigureCards figures={FIGURES} data={stats} />
      <div className="mt-4 grid grid-cols-1 gap-4 md:grid-cols-2">
        {PANELS.map(({ Content, height, ...panel }) => (
          <Panel key={panel.title} aria-label={panel.title} {...panel}>
            {stats ? <Content stats={stats} /> : <Skeleton className={height} />}
          </Panel>
        ))}
      </div>
      <section className="mt-8 max-w-3xl space-y-2 text-sm text-muted">
        <h2 className="font-semibold text-ink">How these figures are made</h2>
        <p>
          The conversion rate is the number of scripts sold, free ones included, divided by the
          views of script pages. Each opening of a page adds one to that script's count for the day,
          without cookies or personal data. A browser that blocks the count is missed.
        </p>
        <p>
          Days are in UTC. Amounts include tax, and a refund or chargeback is taken off the day of
          its sale. An order whose money all went back is not counted. Amounts are in one currency
          at a time, while orders and customers are counted across all of them.
        </p>
      </section>
    </>
  );
}
