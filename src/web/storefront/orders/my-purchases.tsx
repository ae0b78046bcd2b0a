import { PackageOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { SignedInPage } from '../accounts/signed-in-page.tsx';
import { useStandings } from '../updates/standings.ts';
import { GivenScripts } from './given-scripts.tsx';
import { OrderCard, OrderCardSkeleton } from './order-card.tsx';

const loadOrders = () => api('GET /user/purchases');

function OrderList(): ReactElement {
  const orders = useRequest(loadOrders);
  const ownsScripts = useStandings().length > 0;

  if (orders.status === 'loading') {
    return (
      <div role="status" aria-label="Loading your purchases" className="space-y-4">
        <OrderCardSkeleton />
        <OrderCardSkeleton />
      </div>
    );
  }

  if (orders.status === 'failed') {
    return (
      <RetryAlert title="Failed to load purchases" onRetry={orders.retry}>
        Failed to load purchase history. {messageOf(orders.error, 'Please try again later.')}
      </RetryAlert>
    );
  }

  if (orders.data.length === 0 && !ownsScripts) {
    return (
      <EmptyState
        icon={PackageOpen}
        title="No purchases found"
        action={<ButtonLink href="/packages">Browse Available Scripts</ButtonLink>}
      >
        Scripts that you buy, or get for free, appear here with their downloads.
      </EmptyState>
    );
  }

  return (
    <div className="space-y-4">
      <GivenScripts orders={orders.data} />
      {orders.data.map((order) => (
        <OrderCard key={order.id} order={order} onStale={orders.refresh} />
      ))}
    </div>
  );
}

export function MyPurchases({ brand }: { brand: string }): ReactElement {
  return (
    <SignedInPage brand={brand}>
      <div className="page-container py-8 sm:py-12">
        <h1 className="page-title">My Purchases</h1>
        <p className="mt-2 mb-8 text-muted">Your scripts, with their updates and licence keys.</p>
        <OrderList />
      </div>
    </SignedInPage>
  );
}
