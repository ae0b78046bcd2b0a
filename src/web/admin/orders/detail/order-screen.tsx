import { useQuery } from '@tanstack/react-query';
import { Link, useParams } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { BackLink } from '../../kit/back-link.tsx';
import { LoadFailure } from '../../kit/load-failure.tsx';
import { PageHeader } from '../../kit/page-header.tsx';
import { OrderActions } from './order-actions.tsx';
import { OrderView } from './order-view.tsx';

function OrderSkeleton(): ReactElement {
  return (
    <div role="status" aria-label="Loading purchase" className="grid gap-4 md:grid-cols-2">
      <Skeleton className="h-72" />
      <Skeleton className="h-72" />
      <Skeleton className="col-span-full h-48" />
    </div>
  );
}

function OrderFailure({ error, onRetry }: { error: Error; onRetry: () => unknown }): ReactElement {
  const back = (
    <Link
      to="/admin/purchases"
      activeOptions={{ exact: true }}
      className={buttonClass({ variant: 'secondary' })}
    >
      View All Purchases
    </Link>
  );
  return failedWith(error, 'not_found') ? (
    <EmptyState icon={SearchX} title="Purchase not found" action={back}>
      No order has this id.
    </EmptyState>
  ) : (
    <LoadFailure
      title="Failed to load purchase details"
      detail={messageOf(error)}
      onRetry={onRetry}
    >
      {back}
    </LoadFailure>
  );
}

export function OrderScreen(): ReactElement {
  const { id } = useParams({ from: '/admin/purchases/$id' });
  const { data, dataUpdatedAt, error, refetch } = useQuery({
    queryKey: ['purchases', id],
    queryFn: () => api('GET /admin/purchases/{id}', { params: { id } }),
    gcTime: 0,
  });

  return (
    <>
      <PageHeader
        title="Purchase Details"
        back={<BackLink to="/admin/purchases">Back to Purchases</BackLink>}
        description={
          <>
            Order <span className="font-mono text-xs wrap-anywhere">{id}</span>
          </>
        }
        actions={data && <OrderActions order={data} />}
      />
      {data && <OrderView order={data} now={dataUpdatedAt} />}
      {!data && (error ? <OrderFailure error={error} onRetry={refetch} /> : <OrderSkeleton />)}
    </>
  );
}
