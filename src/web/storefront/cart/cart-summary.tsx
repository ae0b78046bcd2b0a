import type { ReactElement } from 'react';
import {
  formatMoney,
  formatPrice,
  isBelowMinimum,
  minimumOrderMessage,
  toDecimal,
} from '#domain/money/money.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { Panel } from '#web/ui/panel.tsx';
import { useBusy } from '#web/ui/use-busy.ts';
import { checkOutCart } from '../checkout/start-checkout.ts';
import type { CartReview } from './cart-review.ts';

interface CartSummaryProps {
  review: CartReview;
  store: StoreProfile;
  isLoading: boolean;
  /** The totals are the browser's own sum, because the server did not answer. */
  isEstimate: boolean;
  /** A checkout ended without leaving the page, perhaps because a price has moved. */
  onCheckoutStopped: () => void;
}

export function CartSummary(props: CartSummaryProps): ReactElement {
  const { review, store, isLoading, isEstimate, onCheckoutStopped } = props;
  const { subtotal, tax, total } = review;
  const { currency } = store;
  const [busy, run] = useBusy();
  const isTooSmall = isBelowMinimum(total);
  // A cart of scripts that cannot be bought adds up to nothing, but it is not free.
  const formatTotal = review.lines.some(({ problem }) => problem) ? formatMoney : formatPrice;
  const canPay = total === 0 || store.payment_methods.card;

  function checkOut(): void {
    if (isTooSmall) notify('error', minimumOrderMessage(currency));
    else run(checkOutCart(toDecimal(total)).then(onCheckoutStopped));
  }

  return (
    <Panel
      title="Order Summary"
      aria-label="Order Summary"
      className="self-start lg:sticky lg:top-22"
    >
      <dl
        aria-live="polite"
        aria-busy={isLoading}
        className="space-y-3 text-sm tabular-nums *:flex *:items-baseline *:justify-between *:gap-4"
      >
        <div>
          <dt className="text-muted">Subtotal</dt>
          <dd>{formatMoney(subtotal, currency)}</dd>
        </div>
        <div>
          <dt className="text-muted">Taxes (estimated)</dt>
          <dd>{formatMoney(tax, currency)}</dd>
        </div>
        <div className="border-t pt-4 font-semibold">
          <dt className="text-base">Total</dt>
          <dd className="text-2xl tracking-tight">{formatTotal(total, currency)}</dd>
        </div>
      </dl>
      <div className="mt-5 grid gap-2">
        {isEstimate && (
          <Alert tone="warning">
            We could not confirm these prices. You will not be charged more without being told.
          </Alert>
        )}
        {isTooSmall && <Alert tone="warning">{minimumOrderMessage(currency)}</Alert>}
        {!canPay && <Alert>The store is not taking card payments at the moment.</Alert>}
        <Button size="lg" busy={busy} disabled={!canPay} onClick={checkOut}>
          Checkout
        </Button>
      </div>
      {total > 0 && (
        <p className="mt-4 border-t pt-4 text-sm text-muted">
          Full refund within 24 hours, for any reason.{' '}
          <a href="/refund-policy" className="whitespace-nowrap inline-link">
            Refund terms
          </a>
        </p>
      )}
    </Panel>
  );
}
