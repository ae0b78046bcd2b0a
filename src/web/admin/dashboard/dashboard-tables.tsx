import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { Statistics } from '#domain/statistics/statistics.ts';
import { Badge } from '#web/ui/badge.tsx';
import { buttonClass } from '#web/ui/button.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { formatCount } from '../kit/format-figures.ts';
import { NoRows, TableSection } from '../kit/table-section.tsx';
import { SUMMARY_COLUMNS } from './order-columns.tsx';

const VIEW_ALL = 'rounded leading-6 font-medium text-link hover:underline';

const { id: orderId, customer, date, amount, status } = SUMMARY_COLUMNS;

const SCRIPT_COLUMNS: Column<Statistics['popularPackages'][number]>[] = [
  {
    header: 'Name',
    kind: 'main',
    cell: ({ id, name, isArchived }) => (
      <p className="truncate font-medium">
        {isArchived ? (
          name
        ) : (
          <Link to="/admin/scripts/$id/edit" params={{ id }} className="rounded hover:text-link">
            {name}
          </Link>
        )}
      </p>
    ),
  },
  { header: 'Sales', kind: 'figure', cell: (script) => formatCount(script.purchaseCount) },
  {
    header: 'Actions',
    kind: 'actions',
    cell: ({ id, name, isArchived }) =>
      isArchived ? (
        <Badge>Archived</Badge>
      ) : (
        <Link
          to="/admin/scripts/$id/edit"
          params={{ id }}
          aria-label={`Edit ${name}`}
          className={buttonClass({ variant: 'ghost', size: 'sm' })}
        >
          Edit
        </Link>
      ),
  },
];

export function DashboardTables({ stats }: { stats: Statistics | undefined }): ReactElement {
  return (
    <>
      <TableSection
        title="Recent Orders"
        action={
          <Link to="/admin/purchases" className={VIEW_ALL}>
            View all orders
          </Link>
        }
      >
        <DataTable
          label="Recent Orders"
          columns={[orderId, customer, date, amount, status]}
          rows={stats?.recentPurchases}
          skeletonRows={5}
          empty={<NoRows>No recent orders found</NoRows>}
        />
      </TableSection>
      <TableSection
        title="Popular Scripts"
        action={
          <Link to="/admin/scripts" className={VIEW_ALL}>
            View all scripts
          </Link>
        }
      >
        <DataTable
          label="Popular Scripts"
          columns={SCRIPT_COLUMNS}
          rows={stats?.popularPackages}
          skeletonRows={5}
          empty={<NoRows>No popular scripts found</NoRows>}
        />
      </TableSection>
    </>
  );
}
