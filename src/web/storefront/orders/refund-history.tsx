import type { ReactElement, ReactNode } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { Quote } from '#web/ui/quote.tsx';
import { Amount } from './amounts.tsx';
import { REASON_NAMES } from './refund-options.ts';

type Request = Purchase['refund_requests'][number];
type Refund = Purchase['refunds'][number];

const STATUSES: Record<(Request | Refund)['status'], { label: string; tone: BadgeTone }> = {
  open: { label: 'Awaiting answer', tone: 'info' },
  approved: { label: 'Approved', tone: 'success' },
  declined: { label: 'Declined', tone: 'danger' },
  sending: { label: 'On its way', tone: 'warning' },
  pending: { label: 'On its way', tone: 'warning' },
  succeeded: { label: 'Refunded', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
};

function Entry({ order, entry }: { order: Purchase; entry: Request | Refund }): ReactElement {
  const { label, tone } = STATUSES[entry.status];
  const names = order.items
    .filter(({ id }) => entry.item_ids.includes(id))
    .map((item) => item.package.name);
  const title: ReactNode =
    'reason' in entry ? (
      `Request: ${REASON_NAMES[entry.reason]}`
    ) : (
      <>
        Refund of <Amount value={entry.amount} currency={order.currency} />
        {entry.origin === 'duplicate' && ', which was paid twice'}
      </>
    );

  return (
    <li className="p-4 text-sm sm:px-5">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h3 className="font-medium">{title}</h3>
          <p className="mt-0.5 text-muted">
            <time dateTime={entry.created_at}>{formatDateTime(entry.created_at)}</time>
            {names.length > 0 && ` · ${names.join(', ')}`}
          </p>
        </div>
        <Badge tone={tone}>{label}</Badge>
      </div>
      {'reason' in entry && entry.message && <Quote by="You wrote">{entry.message}</Quote>}
      {'reason' in entry && entry.response && (
        <Quote by="The seller answered">{entry.response}</Quote>
      )}
    </li>
  );
}

/** The buyer's requests and the refunds made, newest first. */
export function RefundHistory({ order }: { order: Purchase }): ReactElement | null {
  const entries = [...order.refunds, ...order.refund_requests].sort(
    (a, b) => Date.parse(b.created_at) - Date.parse(a.created_at),
  );
  if (entries.length === 0) return null;
  return (
    <Panel title="Refunds" aria-label="Refunds" flush>
      <ul className="divide-y">
        {entries.map((entry) => (
          <Entry key={entry.id} order={order} entry={entry} />
        ))}
      </ul>
    </Panel>
  );
}
