import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { AdminPurchaseSummary } from '#domain/orders/admin-order.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { type Column, DataTable } from '../../kit/data-table.tsx';
import { LoadFailure } from '../../kit/load-failure.tsx';
import { TablePager } from '../../kit/table-pager.tsx';
import { NoRows, TableSection } from '../../kit/table-section.tsx';
import { SUMMARY_COLUMNS } from '../../dashboard/order-columns.tsx';

const { id, date, amount, status } = SUMMARY_COLUMNS;

const COLUMNS: Column<AdminPurchaseSummary>[] = [{ ...id, kind: 'main' }, date, amount, status];

export function UserOrders({ userId }: { userId: string }): ReactElement {
  const [page, setPage] = useState(1);
  const { data, error, isLoadingError, refetch } = useQuery({
    queryKey: ['user', userId, 'orders', page],
    queryFn: () => api('GET /admin/purchases', { query: { userId, page: String(page) } }),
    placeholderData: keepPreviousData,
  });

  return (
    <TableSection title="Orders">
      {isLoadingError ? (
        <LoadFailure title="Failed to load orders" detail={messageOf(error)} onRetry={refetch} />
      ) : (
        <DataTable
          label="Orders"
          columns={COLUMNS}
          rows={data?.purchases}
          skeletonRows={2}
          empty={<NoRows>No orders yet</NoRows>}
          footer={
            data &&
            data.pagination.totalPages > 1 && (
              <TablePager
                page={page}
                pageSize={data.pagination.limit}
                total={data.pagination.total}
                onChange={setPage}
              />
            )
          }
        />
      )}
    </TableSection>
  );
}
