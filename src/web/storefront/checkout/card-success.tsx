import { type ReactElement, useEffect } from 'react';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { SignedInPage } from '../accounts/signed-in-page.tsx';
import { WaitingCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';
import { CardConfirmation } from './card-confirmation.tsx';
import { OrderOutcome } from './order-outcome.tsx';

const processing = <WaitingCard title="Confirming Your Order" message="Processing payment..." />;

function WithoutSession(): ReactElement {
  useEffect(() => {
    notifyAfterNavigation('warning', 'No session ID found. Redirecting to purchases page.');
    location.replace('/purchases');
  }, []);
  return processing;
}

export function CardSuccess({ brand }: { brand: string }): ReactElement {
  const sessionId = usePageUrl()?.searchParams.get('session_id');
  return (
    <SignedInPage brand={brand}>
      {sessionId ? (
        <CardConfirmation
          sessionId={sessionId}
          waiting={processing}
          completed={(order) => <OrderOutcome order={order} />}
        />
      ) : (
        <WithoutSession />
      )}
    </SignedInPage>
  );
}
