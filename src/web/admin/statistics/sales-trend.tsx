import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { Statistics } from '#domain/statistics/statistics.ts';
import { countOf, formatAmount, formatCount } from '../kit/format-figures.ts';

type Point = Statistics['trend'][number];

const DATE_FORMATS = {
  day: new Intl.DateTimeFormat('en-US', { month: 'short', day: 'numeric', timeZone: 'UTC' }),
  month: new Intl.DateTimeFormat('en-US', { month: 'short', year: 'numeric', timeZone: 'UTC' }),
};

const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-muted)' } };

export function SalesTrend({ stats }: { stats: Statistics }): ReactElement {
  const { trend, step, currency } = stats;
  const dateOf = (start: string): string => DATE_FORMATS[step].format(new Date(start));
  const money = (amount: number): string => formatAmount(amount, currency);
  const shortMoney = new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    notation: 'compact',
    maximumSignificantDigits: 3,
  });

  const best = trend.reduce((a, b) => (b.revenue > a.revenue ? b : a));
  if (best.revenue === 0) {
    return (
      <p className="grid h-72 place-items-center text-sm text-muted">No sales in this period</p>
    );
  }

  const describe = (point: Point | undefined) =>
    point && (
      <div className="rounded-lg border bg-surface px-3 py-2 text-xs text-muted shadow-lg">
        {dateOf(point.start)}
        <p className="text-sm font-semibold text-ink">{money(point.revenue)}</p>
        {countOf(point.orders, 'order')}
      </div>
    );

  return (
    <>
      <div
        role="img"
        aria-label={`Sales by ${step}. The best ${step} was ${dateOf(best.start)}, with ${money(best.revenue)}.`}
        className="text-xs tabular-nums **:outline-none"
      >
        <BarChart responsive data={trend} accessibilityLayer={false} width="100%" height={252}>
          <CartesianGrid vertical={false} stroke="var(--color-divider)" />
          <XAxis dataKey="start" tickFormatter={dateOf} minTickGap={32} {...AXIS} />
          <YAxis width={52} tickFormatter={(v: number) => shortMoney.format(v)} {...AXIS} />
          <Tooltip
            isAnimationActive={false}
            cursor={{ fill: 'var(--color-raised)' }}
            content={({ label }) => describe(trend.find(({ start }) => start === label))}
          />
          <Bar
            dataKey="revenue"
            fill="var(--color-primary)"
            radius={[3, 3, 0, 0]}
            maxBarSize={40}
            isAnimationActive={false}
          />
        </BarChart>
      </div>
      <details className="mt-3 text-sm">
        <summary className="w-fit cursor-pointer rounded leading-6 text-muted hover:text-ink">
          Show as a table
        </summary>
        <table aria-label={`Sales by ${step}`} className="mt-2 w-full text-right tabular-nums">
          <thead className="border-b text-xs text-muted">
            <tr className="h-8 *:font-medium">
              <th className="text-left capitalize">{step}</th>
              <th>Orders</th>
              <th>Sales</th>
            </tr>
          </thead>
          <tbody className="divide-y">
            {trend.map(({ start, orders, revenue }) => (
              <tr key={start} className="h-8">
                <th scope="row" className="text-left font-normal">
                  {dateOf(start)}
                </th>
                <td>{formatCount(orders)}</td>
                <td>{money(revenue)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
