import { Lock } from 'lucide-react';
import { type ReactElement, useCallback, useEffect } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { finalRefusals } from '#domain/coupons/refusals.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { StatusCard } from '../content/status-card.tsx';
import { forgetCoupon } from '../coupons/coupon-store.ts';
import { explainCheckoutFailure, wantsDetails } from './checkout-failure.ts';
import { type CheckoutIntent, forgetIntent, newIntent } from './checkout-intent.ts';
import { buyNowInAddress, detailsPath } from './checkout-paths.ts';
import { Departure } from './departure.tsx';
import type { HostedProvider } from './hosted-provider.ts';
import { QuoteSummary } from './quote-summary.tsx';
import { withRetries } from './with-retries.ts';

const RETRY_WAITS_MS = [1000, 2000];

export interface HandOffWording {
  message: string;
  failure: string;
  /** The main button before, while and after a payment is opened. */
  open: string;
  opening: string;
  proceed: string;
  back: string;
}

export interface HandOffProps {
  provider: HostedProvider;
  wording: HandOffWording;
  intent: CheckoutIntent;
  /** The buyer has accepted a new total. */
  onReplace: (intent: CheckoutIntent) => void;
}

/** Opens a payment beside the order's summary, then sends the buyer to it. */
export function HandOff({ provider, wording, intent, onReplace }: HandOffProps): ReactElement {
  const { items, billingInfo, couponCode } = intent;
  const quote = useRequest(
    useCallback(
      () => api('POST /cart/calculate-totals', { body: { items, billingInfo, couponCode } }),
      [items, billingInfo, couponCode],
    ),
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

  useEffect(() => {
    if (!wantsDetails(failure)) return;
    notifyAfterNavigation('warning', messageOf(failure));
    location.replace(detailsPath(provider, buyNowInAddress()));
  }, [failure, provider]);

  function tryAgain(): void {
    if (failedWith(failure, 'price_changed') && quote.status === 'done') {
      onReplace({ ...intent, ...newIntent(items, quote.data, couponCode) });
      return;
    }
    quote.refresh();
    payment.retry();
  }

  function doWithoutCoupon(shown: ReplyOf<'POST /cart/calculate-totals'>): void {
    if (failedWith(failure, ...finalRefusals)) forgetCoupon();
    onReplace({ ...intent, ...newIntent(items, shown) });
  }

  function mainAction(): ReactElement {
    if (payPage) {
      return <Button onClick={() => location.replace(payPage)}>{wording.proceed}</Button>;
    }
    if (failedWith(failure, 'already_owned', 'payment_pending')) {
      return <ButtonLink href="/purchases">View My Purchases</ButtonLink>;
    }
    if (payment.status === 'failed' && quote.status === 'done' && quote.data.coupon_refusal) {
      return (
        <Button onClick={() => doWithoutCoupon(quote.data)}>Continue Without the Coupon</Button>
      );
    }
    return (
      <Button busy={payment.status !== 'failed'} onClick={tryAgain}>
        {payment.status === 'failed' ? wording.open : wording.opening}
      </Button>
    );
  }

  return (
    <StatusCard
      icon={Lock}
      title="Checkout"
      message={wording.message}
      actions={
        <>
          {mainAction()}
          <ButtonLink variant="secondary" href="/cart">
            {wording.back}
          </ButtonLink>
        </>
      }
    >
      <section className="rounded-lg border p-4">
        <h2 className="mb-4 text-base font-semibold">Order Summary</h2>
        <QuoteSummary quote={quote} lineCount={items.length} />
      </section>
      {payment.status === 'failed' && (
        <Alert tone="danger" title={wording.failure}>
          {explainCheckoutFailure(failure)}
        </Alert>
      )}
      {payPage && <Departure url={payPage} />}
    </StatusCard>
  );
}
