import { useQuery } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import type { DifferingPayment } from '#domain/diagnostics/endpoints.ts';
import { formatMoney, toCents } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pagination } from '#web/ui/pagination.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { OrderLink, PROVIDER_NAMES, RowAction, TabIntro } from './parts.tsx';
import type { ListProps } from './search.ts';

type Comparison = ReplyOf<'GET /admin/diagnostic/purchases'>;

const COLUMNS: Column<DifferingPayment>[] = [
  { header: 'Order', cell: ({ order_id }) => <OrderLink id={order_id} /> },
  { header: 'Provider', cell: ({ provider }) => PROVIDER_NAMES[provider] },
  {
    header: 'Amount',
    kind: 'figure',
    cell: ({ amount, currency }) => formatMoney(toCents(amount), currency),
  },
  {
    header: 'Difference',
    kind: 'main',
    cell: ({ provider, store_says, provider_says }) => (
      <>
        <p className="text-muted">Here: {store_says}</p>
        <p className="font-medium">
          At {PROVIDER_NAMES[provider]}: {provider_says}
        </p>
      </>
    ),
  },
  {
    header: 'Actions',
    kind: 'actions',
    cell: ({ order_id: id, provider, repairable }) =>
      repairable ? (
        <RowAction
          label="Repair"
          subject={`order ${orderNumber(id)}`}
          run={() => api('POST /admin/purchases/{id}/reconcile', { params: { id } })}
          done={`The order now follows ${PROVIDER_NAMES[provider]}`}
        />
      ) : (
        <span className="whitespace-nowrap text-muted">Resolve at {PROVIDER_NAMES[provider]}</span>
      ),
  },
];

function Unchecked({ payments }: { payments: Comparison['unchecked'] }): ReactElement {
  const causes = Map.groupBy(payments, ({ failure }) => failure);
  return (
    <Alert tone="warning" title="Some payments could not be checked" className="mb-4">
      {[...causes].map(([failure, affected]) => (
        <p key={failure} className="wrap-anywhere">
          {failure} (orders {affected.map(({ order_id }) => orderNumber(order_id)).join(', ')})
        </p>
      ))}
    </Alert>
  );
}

function Coverage({
  pagination,
  onSearch,
}: ListProps & Pick<Comparison, 'pagination'>): ReactElement {
  const { page, limit, total, totalPages } = pagination;
  return (
    <div className="mt-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <p role="status" className="text-sm text-muted tabular-nums">
        {page <= totalPages &&
          `Payments ${(page - 1) * limit + 1} to ${Math.min(page * limit, total)} of ${total}, newest first`}
      </p>
      <Pagination
        page={page}
        pageCount={totalPages}
        onChange={(next) => onSearch({ page: next })}
      />
    </div>
  );
}

export function PurchasesTab(list: ListProps): ReactElement {
  const query = { page: String(list.search.page ?? 1) };
  const comparison = useQuery({
    queryKey: ['purchase-comparison', query],
    queryFn: () => api('GET /admin/diagnostic/purchases', { query }),
    refetchOnWindowFocus: false,
  });
  const { data } = comparison;

  return (
    <>
      <TabIntro query={comparison} refreshLabel="Compare Again">
        Compares 20 payments at a time with their providers. Nothing changes until you repair it.
      </TabIntro>
      {data && data.unchecked.length > 0 && <Unchecked payments={data.unchecked} />}
      {comparison.isError ? (
        <LoadFailure
          title="Failed to compare purchases"
          detail={messageOf(comparison.error)}
          onRetry={comparison.refetch}
        />
      ) : (
        <DataTable
          label="Orders that disagree with their provider"
          columns={COLUMNS}
          rows={data?.disagreements}
          skeletonRows={3}
          empty={
            data?.unchecked.length === 0 && (
              <EmptyState icon={CircleCheck} title="No disagreements">
                {data.pagination.total === 0
                  ? 'There are no payments to compare yet.'
                  : 'Every payment on this page matches its provider.'}
              </EmptyState>
            )
          }
        />
      )}
      {data && <Coverage {...list} pagination={data.pagination} />}
    </>
  );
}
