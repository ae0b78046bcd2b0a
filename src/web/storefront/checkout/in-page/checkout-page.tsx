import { ArrowLeft } from 'lucide-react';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { scriptPath } from '../../catalogue/catalogue.ts';
import { Arrival } from '../arrival.tsx';
import type { CheckoutIntent } from '../checkout-intent.ts';
import { buyNowInAddress } from '../checkout-paths.ts';
import { useStoreProfile } from '../use-store-profile.ts';
import { CheckoutSteps } from './checkout-steps.tsx';
import { OrderPlaced, type PlacedOrder } from './order-placed.tsx';

const COLUMNS = 'grid grid-cols-1 gap-6 lg:grid-cols-[minmax(0,1fr)_22.5rem]';

function LoadedSteps(
  props: Omit<ComponentProps<typeof CheckoutSteps>, 'store' | 'onRefused'>,
): ReactElement {
  const store = useStoreProfile();

  if (store.status === 'loading') {
    return (
      <div role="status" aria-label="Loading the checkout" className={COLUMNS}>
        <Skeleton className="h-48 rounded-xl lg:order-last" />
        <Skeleton className="h-128 rounded-xl" />
      </div>
    );
  }

  if (store.status === 'failed') {
    return (
      <RetryAlert title="The checkout could not be loaded" onRetry={store.retry}>
        {messageOf(store.error, 'An unexpected error occurred. Please try again later.')}
      </RetryAlert>
    );
  }

  return (
    <div className={COLUMNS}>
      <CheckoutSteps store={store.data} onRefused={store.refresh} {...props} />
    </div>
  );
}

function Checkout({ intent }: { intent: CheckoutIntent }): ReactElement {
  const [placed, setPlaced] = useState<PlacedOrder>();
  if (placed) return <OrderPlaced {...placed} />;
  const script = buyNowInAddress() === undefined ? undefined : intent.items[0];

  return (
    <div className="mx-auto max-w-5xl">
      <a
        href={script ? scriptPath(script) : '/cart'}
        className="mb-4 inline-flex min-h-6 items-center gap-1.5 text-sm text-muted hover:text-ink"
      >
        <ArrowLeft className="size-4" />
        {script ? 'Back to Script' : 'Back to Cart'}
      </a>
      <h1 className="mb-6 page-title lg:mb-8">Checkout</h1>
      <LoadedSteps intent={intent} onPlaced={setPlaced} />
    </div>
  );
}

export function CheckoutPage({ brand }: { brand: string }): ReactElement {
  return <Arrival brand={brand}>{(intent) => <Checkout intent={intent} />}</Arrival>;
}
