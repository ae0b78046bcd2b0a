import type { AdminPurchaseSummary } from '#domain/orders/admin-order.ts';
import { formatDate } from '#web/ui/format-date.ts';
import type { Column } from '../kit/data-table.tsx';
import { formatAmount } from '../kit/format-figures.ts';
import { OrderLink } from '../orders/order-link.tsx';
import { OrderStatusBadge } from '../orders/order-status.tsx';

/** For a short table of orders, here or on a user's screen. */
export const SUMMARY_COLUMNS = {
  id: {
    header: 'Order ID',
    cell: ({ id }) => <OrderLink id={id} />,
  },
  customer: {
    header: 'Customer',
    kind: 'main',
    cell: ({ user }) => <span className="block truncate">{user?.email ?? 'Unknown'}</span>,
  },
  date: { header: 'Date', cell: ({ date }) => formatDate(date) },
  amount: {
    header: 'Amount',
    kind: 'figure',
    cell: ({ amount, currency }) => formatAmount(amount, currency),
  },
  status: { header: 'Status', cell: ({ status }) => <OrderStatusBadge status={status} /> },
} satisfies Record<string, Column<AdminPurchaseSummary>>;
