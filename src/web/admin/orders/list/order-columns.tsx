import { Eye } from 'lucide-react';
import type { AdminPurchaseSummary } from '#domain/orders/admin-order.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { formatDate, formatDateTime } from '#web/ui/format-date.ts';
import type { Column } from '../../kit/data-table.tsx';
import { IconLink } from '../../kit/icon-button.tsx';
import { formatAmount } from '../../kit/format-figures.ts';
import { METHOD_NAMES } from '../labels.ts';
import { OrderLink } from '../order-link.tsx';
import { OrderStatusBadge } from '../order-status.tsx';
import { StatusMenu } from '../status-menu.tsx';
import type { StatusChange } from '../use-status-change.tsx';

export function orderColumns(statusChange: StatusChange): Column<AdminPurchaseSummary>[] {
  return [
    {
      header: 'Order ID',
      cell: ({ id }) => <OrderLink id={id} suffix="..." />,
    },
    {
      header: 'Date',
      cell: ({ date }) => (
        <time dateTime={date} title={formatDateTime(date)}>
          {formatDate(date)}
        </time>
      ),
    },
    {
      header: 'Customer',
      kind: 'main',
      cell: ({ user }) => (
        <span title={user?.email} className="block truncate @max-3xl:font-medium">
          {user?.email ?? 'Unknown'}
        </span>
      ),
    },
    {
      header: 'Amount',
      kind: 'figure',
      cell: ({ amount, currency }) => formatAmount(amount, currency),
    },
    { header: 'Status', cell: ({ status }) => <OrderStatusBadge status={status} /> },
    { header: 'Payment Method', cell: (order) => METHOD_NAMES[order.payment_method] },
    {
      header: 'Transaction ID',
      cell: ({ transaction_id: id }) => (
        <span title={id ?? undefined} className="font-mono text-xs/5 text-muted">
          {id ? `${id.slice(0, 10)}...` : 'N/A'}
        </span>
      ),
    },
    {
      header: 'Actions',
      kind: 'actions',
      cell: ({ id, status }) => (
        <>
          <StatusMenu
            label={`Change the status of order ${orderNumber(id)}`}
            status={status}
            busy={statusChange.isSaving(id)}
            onChoose={(chosen) => statusChange.choose(id, chosen)}
          />
          <IconLink to="/admin/purchases/$id" params={{ id }} icon={Eye} label="View" />
        </>
      ),
    },
  ];
}
