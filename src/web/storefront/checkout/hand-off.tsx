import { Lock } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { failedWith } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { explainCheckoutFailure } from './checkout-failure.ts';
import { type CheckoutIntent, forgetIntent, newIntent } from './checkout-intent.ts';
import { Departure } from './departure.tsx';
import { HandOffSummary } from './hand-off-summary.tsx';
import type { HostedProvider } from './hosted-provider.ts';
import { withRetries } from './with-retries.ts';

const RETRY_WAITS_MS = [1000, 2000];

interface HandOffProps {
  provider: HostedProvider;
  intent: CheckoutIntent;
  /** The buyer has accepted a new total. */
  onReplace: (intent: CheckoutIntent) => void;
}

/** Opens a payment beside the order's summary, then sends the buyer to it. */
export function HandOff({ provider, intent, onReplace }: HandOffProps): ReactElement {
  const { items } = intent;
  const quote = useRequest(
    useCallback(() => api('POST /cart/calculate-totals', { body: { items } }), [items]),
  );
  const payment = useRequest(
    useCallback(async () => {
      const opened = await withRetries(RETRY_WAITS_MS, () => provider.open(intent));
      forgetIntent();
      if (opened.isFree) location.replace(opened.url);
      return opened;
    }, [provider, intent]),
  );
  const failure = payment.status === 'failed' ? payment.error : undefined;
  const payPage = payment.status === 'done' && !payment.data.isFree ? payment.data.url : undefined;

  function tryAgain(): void {
    if (failedWith(failure, 'price_changed') && quote.status === 'done') {
      onReplace(newIntent(items, quote.data.total));
      return;
    }
    quote.refresh();
    payment.retry();
  }

  function mainAction(): ReactElement {
    if (payPage) {
      return <Button onClick={() => location.replace(payPage)}>Proceed to Payment Now</Button>;
    }
    if (failedWith(failure, 'already_owned', 'payment_pending')) {
      return <ButtonLink href="/purchases">View My Purchases</ButtonLink>;
    }
    return (
      <Button busy={payment.status !== 'failed'} onClick={tryAgain}>
        Continue to Payment
      </Button>
    );
  }

  return (
    <StatusCard
      icon={Lock}
      title="Checkout"
      message={`You pay on ${provider.name}'s own page, then come back here for your scripts.`}
      actions={
        <>
          {mainAction()}
          <ButtonLink variant="secondary" href="/cart">
            Back to Cart
          </ButtonLink>
        </>
      }
    >
      <section className="rounded-lg border p-4">
        <h2 className="mb-4 text-base font-semibold">Order Summary</h2>
        <HandOffSummary quote={quote} lineCount={items.length} />
      </section>
      {payment.status === 'failed' && (
        <Alert tone="danger" title="Failed to create checkout session">
          {explainCheckoutFailure(failure)}
        </Alert>
      )}
      {payPage && <Departure url={payPage} provider={provider.name} />}
    </StatusCard>
  );
}
