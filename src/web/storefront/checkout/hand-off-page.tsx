import { type ReactElement, useEffect } from 'react';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { WaitingCard } from '../content/status-card.tsx';
import { Arrival } from './arrival.tsx';
import { buyNowInAddress, detailsPath } from './checkout-paths.ts';
import { HandOff, type HandOffProps } from './hand-off.tsx';
import { useStoreProfile } from './use-store-profile.ts';
import { needsDetails } from './ways-to-pay.ts';

type Obstacle = 'not_offered' | 'needs_details';

function obstacleTo({ provider, intent }: HandOffProps, store: StoreProfile): Obstacle | null {
  if (intent.expectedTotal === 0) return null;
  if (!store.payment_methods[provider.method]) return 'not_offered';
  return needsDetails(store) && !intent.billingInfo ? 'needs_details' : null;
}

/** If the store's profile cannot be read the payment goes ahead, since the API checks it too. */
function CheckedHandOff(props: HandOffProps): ReactElement {
  const { provider, intent } = props;
  const store = useStoreProfile();
  const obstacle = store.status === 'done' ? obstacleTo(props, store.data) : null;

  useEffect(() => {
    if (!obstacle) return;
    if (obstacle === 'not_offered')
      notifyAfterNavigation('warning', 'That way to pay is not available at the moment.');
    location.replace(detailsPath(provider, buyNowInAddress()));
  }, [obstacle, provider]);

  return store.status === 'loading' || obstacle ? (
    <WaitingCard title="Checkout" message="Preparing checkout..." />
  ) : (
    <HandOff key={intent.idempotencyKey} {...props} />
  );
}

type HandOffPageProps = Pick<HandOffProps, 'provider' | 'wording'> & { brand: string };

export function HandOffPage({ brand, ...rest }: HandOffPageProps): ReactElement {
  return (
    <Arrival brand={brand}>
      {(intent, replace) => <CheckedHandOff {...rest} intent={intent} onReplace={replace} />}
    </Arrival>
  );
}
