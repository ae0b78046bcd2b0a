import { keepPreviousData, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { Receipt, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { saveFile } from '#web/api/save-file.ts';
import { Button, buttonClass } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { DataTable } from '../../kit/data-table.tsx';
import { LoadFailure } from '../../kit/load-failure.tsx';
import { PageHeader } from '../../kit/page-header.tsx';
import { SaveFileButton } from '../../kit/save-file-button.tsx';
import { TablePager } from '../../kit/table-pager.tsx';
import { toastFailure, toastSuccess } from '../../kit/toast.ts';
import { usePageInRange } from '../../kit/use-page-in-range.ts';
import { AttentionList } from '../attention-list.tsx';
import { STATUS_NOT_UPDATED, STATUS_UPDATED, useStatusChange } from '../use-status-change.tsx';
import { FilterForm } from './filter-form.tsx';
import { orderColumns } from './order-columns.tsx';
import { toApiFilters } from './order-filters.ts';

function NoOrders({ filtered }: { filtered: boolean }): ReactElement {
  return (
    <EmptyState
      icon={Receipt}
      title="No purchases found matching the criteria"
      action={
        <Link
          to={filtered ? '/admin/purchases' : '/admin/scripts'}
          activeOptions={{ exact: true }}
          className={buttonClass({ variant: 'secondary' })}
        >
          {filtered ? 'Clear Filters' : 'See Your Scripts'}
        </Link>
      }
    >
      {filtered
        ? 'Try another search, status or period.'
        : 'Orders appear here as they are placed.'}
    </EmptyState>
  );
}

export function OrdersScreen(): ReactElement {
  const filters = useSearch({ from: '/admin/purchases' });
  const navigate = useNavigate({ from: '/admin/purchases' });
  const query = toApiFilters(filters);
  const page = filters.page ?? 1;
  const orders = useQuery({
    queryKey: ['purchases', query, page],
    queryFn: () => api('GET /admin/purchases', { query: { ...query, page: String(page) } }),
    placeholderData: keepPreviousData,
  });
  const queryClient = useQueryClient();
  const refresh = useMutation({ mutationFn: () => queryClient.invalidateQueries() });
  const statusChange = useStatusChange(
    () => toastSuccess(STATUS_UPDATED),
    (error) => toastFailure(error, STATUS_NOT_UPDATED),
  );

  const paging = orders.data?.pagination;
  const isPastEnd = paging !== undefined && paging.page > Math.max(1, paging.totalPages);
  usePageInRange(paging, (last) => {
    void navigate({ search: { ...filters, page: last }, replace: true });
  });

  return (
    <>
      <PageHeader
        title="Purchase Management"
        description="Every order, paid or not, newest first."
        actions={
          <>
            <Button variant="secondary" busy={refresh.isPending} onClick={() => refresh.mutate()}>
              {!refresh.isPending && <RefreshCw />}
              Refresh Data
            </Button>
            <SaveFileButton save={() => saveFile('GET /admin/exports/orders.csv', { query })}>
              Export CSV
            </SaveFileButton>
          </>
        }
      />
      <AttentionList />
      <FilterForm
        applied={filters}
        onApply={(search) => void navigate({ search, resetScroll: false })}
      />
      {orders.isError ? (
        <LoadFailure
          title="Failed to load purchases data. Please try again later."
          detail={messageOf(orders.error)}
          onRetry={orders.refetch}
        />
      ) : (
        <div aria-busy={orders.isPlaceholderData} className="*:overflow-x-auto">
          <DataTable
            label="Purchases"
            columns={orderColumns(statusChange)}
            rows={isPastEnd ? undefined : orders.data?.purchases}
            skeletonRows={10}
            empty={<NoOrders filtered={Object.values(query).some(Boolean)} />}
            footer={
              paging &&
              !isPastEnd && (
                <TablePager
                  page={paging.page}
                  pageSize={paging.limit}
                  total={paging.total}
                  onChange={(next) => void navigate({ search: { ...filters, page: next } })}
                />
              )
            }
          />
        </div>
      )}
      {statusChange.dialog}
    </>
  );
}
