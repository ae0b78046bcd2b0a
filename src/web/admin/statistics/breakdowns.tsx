import type { ReactElement } from 'react';
import type { Statistics } from '#domain/statistics/statistics.ts';
import { countryName } from '#domain/tax/countries.ts';
import { Badge } from '#web/ui/badge.tsx';
import { FactList } from '../kit/fact-list.tsx';
import { countOf, formatAmount, formatCount } from '../kit/format-figures.ts';
import { type BarEntry, BarList } from './bar-list.tsx';
import { formatRate } from './format-rate.ts';

interface BreakdownProps {
  stats: Statistics;
}

const NAMED_COUNTRIES = 5;
const NO_CUSTOMERS = 'No customers in this period';

function share(label: string, value: number, whole: number): BarEntry {
  const text = `${formatCount(value)} (${Math.round((value / whole) * 100)}%)`;
  return { id: label, label, value, text };
}

export function TopSellers({ stats: { popularPackages } }: BreakdownProps): ReactElement {
  const entries = popularPackages.map(({ id, name, purchaseCount, views, isFree }, index) => ({
    id,
    value: purchaseCount,
    text: `${countOf(purchaseCount, 'order')}, ${countOf(views, 'view')}`,
    label: (
      <>
        <span className="text-muted tabular-nums">{index + 1}</span>
        <span className="truncate">{name}</span>
        {isFree && <Badge>Free</Badge>}
      </>
    ),
  }));
  return (
    <BarList entries={entries} whole={entries[0]?.value ?? 0} empty="No sales in this period" />
  );
}

export function Countries({ stats: { customers } }: BreakdownProps): ReactElement {
  const whole = customers.new + customers.returning;
  const entries = customers.countries
    .slice(0, NAMED_COUNTRIES)
    .map((entry) =>
      share(entry.country ? countryName(entry.country) : 'Unknown', entry.customers, whole),
    );
  const rest = whole - entries.reduce((sum, { value }) => sum + value, 0);
  if (rest > 0) entries.push(share('Elsewhere', rest, whole));
  return <BarList entries={entries} whole={whole} empty={NO_CUSTOMERS} />;
}

export function Loyalty({ stats: { customers } }: BreakdownProps): ReactElement {
  const whole = customers.new + customers.returning;
  const entries = [
    share('New', customers.new, whole),
    share('Returning', customers.returning, whole),
  ];
  return <BarList entries={entries} whole={whole} empty={NO_CUSTOMERS} />;
}

export function Refunds({ stats: { refunds, currency } }: BreakdownProps): ReactElement {
  const returned = (amount: number, orders: number): string =>
    `${formatAmount(amount, currency)} on ${countOf(orders, 'order')}`;
  return (
    <FactList
      facts={{
        Refunded: returned(refunds.refunded, refunds.refundedOrders),
        'Charged back': returned(refunds.chargedBack, refunds.chargedBackOrders),
        'Share of gross sales': formatRate(refunds.rate),
      }}
    />
  );
}
