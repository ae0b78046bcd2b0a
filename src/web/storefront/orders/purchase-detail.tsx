import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { isAdaptation } from '#domain/adaptations/is-adaptation.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import type { Purchase } from '#domain/orders/order.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { pathSegments } from '../content/use-page-url.ts';
import { CompletePayment } from './complete-payment.tsx';
import { OrderCardSkeleton } from './order-card.tsx';
import { OrderFacts } from './order-facts.tsx';
import { OrderItems } from './order-items.tsx';
import { DisputeNotice } from './order-notices.tsx';
import { StatusBadge, statusMeaning } from './order-status.tsx';
import { PurchasesSubpage } from './purchases-subpage.tsx';
import { RefundHistory } from './refund-history.tsx';
import { RequestRefund } from './request-refund.tsx';

const COLUMNS = 'mt-8 grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]';

function loadOrder(): Promise<Purchase> {
  const [, id = ''] = pathSegments(new URL(location.href));
  return api('GET /user/purchases/{id}', { params: { id } });
}

function Order({ order, onStale }: { order: Purchase; onStale: () => void }): ReactElement {
  const number = orderNumber(order.id);
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div>
          <div className="flex flex-wrap items-center gap-3">
            <h1 className="page-title">Order #{number}</h1>
            <StatusBadge status={order.payment_status} />
          </div>
          {!order.disputed && (
            <p className="mt-2 text-muted">
              {statusMeaning(order.payment_status, isAdaptation(order))}
            </p>
          )}
        </div>
        {order.payment_status === 'uncompleted' && order.paid_at === null && (
          <CompletePayment order={order} onRefused={onStale} />
        )}
        <RequestRefund order={order} onRequested={onStale} variant="secondary" />
      </div>
      {order.disputed && <DisputeNotice className="mt-6" />}
      <div className={COLUMNS}>
        <div className="min-w-0 space-y-4">
          <Panel title={isAdaptation(order) ? 'Adaptation' : 'Scripts'} flush>
            <OrderItems order={order} onStale={onStale} />
          </Panel>
          <RefundHistory order={order} />
          <p className="text-sm text-muted">
            Something wrong?{' '}
            <a
              href={`/contact?subject=${encodeURIComponent(`Order #${number}`)}`}
              className="inline-link"
            >
              Ask about this order
            </a>{' '}
            or read the{' '}
            <a href="/refund-policy" className="inline-link">
              refund policy
            </a>
            .
          </p>
        </div>
        <OrderFacts order={order} />
      </div>
    </>
  );
}

function LoadedOrder(): ReactElement {
  const order = useRequest(loadOrder);

  if (order.status === 'done') return <Order order={order.data} onStale={order.refresh} />;

  if (order.status === 'loading') {
    return (
      <div role="status" aria-label="Loading your order">
        <Skeleton className="h-8 w-72 sm:h-10" />
        <Skeleton className="mt-2 h-6 max-w-md" />
        <div className={COLUMNS}>
          <OrderCardSkeleton />
          <Skeleton className="h-96 rounded-xl" />
        </div>
      </div>
    );
  }

  return failedWith(order.error, 'not_found', 'invalid_input') ? (
    <EmptyState
      icon={SearchX}
      heading="h1"
      title="Purchase not found"
      action={<ButtonLink href="/purchases">View My Purchases</ButtonLink>}
    >
      This account has no such order.
    </EmptyState>
  ) : (
    <RetryAlert title="Failed to load purchase details" onRetry={order.retry}>
      {messageOf(order.error)}
    </RetryAlert>
  );
}

export function PurchaseDetail({ brand }: { brand: string }): ReactElement {
  return (
    <PurchasesSubpage brand={brand}>
      <LoadedOrder />
    </PurchasesSubpage>
  );
}
