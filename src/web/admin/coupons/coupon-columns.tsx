import type { ReactElement } from 'react';
import type { AdminCoupon } from '#domain/coupons/coupon.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import type { Column } from '../kit/data-table.tsx';
import { countOf, formatAmount, formatCount } from '../kit/format-figures.ts';

const STATES = {
  active: { label: 'Active', tone: 'success' },
  scheduled: { label: 'Scheduled', tone: 'info' },
  expired: { label: 'Expired', tone: 'neutral' },
  held: { label: 'All in checkout', tone: 'info' },
  used_up: { label: 'Used up', tone: 'neutral' },
  off: { label: 'Off', tone: 'neutral' },
  other_currency: { label: 'Old currency', tone: 'warning' },
} as const;

function describeScope({ scope, category_name, script_ids }: AdminCoupon): string {
  if (scope === 'store') return 'everything';
  if (scope === 'category') return category_name ?? 'nothing: its category was deleted';
  return script_ids.length > 0
    ? countOf(script_ids.length, 'script')
    : 'nothing: its scripts were deleted';
}

function Offer({ coupon }: { coupon: AdminCoupon }): ReactElement {
  const { percent, amount, minimum, currency, starts_at, ends_at, max_uses_per_buyer } = coupon;
  const conditions = [
    minimum > 0 && `Minimum ${formatAmount(minimum, currency)}`,
    starts_at && `From ${formatDate(starts_at)}`,
    ends_at && `Until ${formatDate(ends_at)}`,
    max_uses_per_buyer && `${formatCount(max_uses_per_buyer)} per buyer`,
  ];
  return (
    <>
      <p>
        {percent === null ? formatAmount(amount ?? 0, currency) : `${percent}%`} off{' '}
        {describeScope(coupon)}
      </p>
      <p className="text-xs text-muted">{conditions.filter(Boolean).join(' · ')}</p>
    </>
  );
}

function Uses({ coupon: { uses, held, max_uses } }: { coupon: AdminCoupon }): ReactElement {
  return (
    <>
      <p>
        {formatCount(uses)}
        {max_uses !== null && ` of ${formatCount(max_uses)}`}
      </p>
      {held > 0 && <p className="text-xs text-muted">{formatCount(held)} in checkout</p>}
    </>
  );
}

function resultColumn(header: string, figure: 'discount' | 'revenue'): Column<AdminCoupon> {
  return {
    header,
    kind: 'figure',
    cell: ({ results, currency }) =>
      results.length === 0 ? (
        <p className="text-muted">{formatAmount(0, currency)}</p>
      ) : (
        results.map((result) => (
          <p key={result.currency}>{formatAmount(result[figure], result.currency)}</p>
        ))
      ),
  };
}

export const couponColumns: Column<AdminCoupon>[] = [
  {
    header: 'Code',
    kind: 'title',
    cell: ({ code, state }) => (
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 @3xl:w-56">
        <span className="font-mono font-medium wrap-anywhere">{code}</span>
        <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
      </div>
    ),
  },
  { header: 'Offer', kind: 'main', cell: (coupon) => <Offer coupon={coupon} /> },
  { header: 'Uses', kind: 'figure', cell: (coupon) => <Uses coupon={coupon} /> },
  resultColumn('Discount Given', 'discount'),
  resultColumn('Revenue', 'revenue'),
];
