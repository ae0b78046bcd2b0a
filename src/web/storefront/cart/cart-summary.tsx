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
import { Button, ButtonLink, type ButtonLook } from '#web/ui/button.tsx';
import { notify } from '#web/ui/notify.ts';
import { Panel } from '#web/ui/panel.tsx';
import { useBusy } from '#web/ui/use-busy.ts';
import { checkOutCart } from '../checkout/start-checkout.ts';
import { NO_PAYMENTS, offeredMethods, type PayMethod, TAX_NOTES } from '../checkout/ways-to-pay.ts';
import { CouponField } from '../coupons/coupon-field.tsx';
import { $coupon } from '../coupons/coupon-store.ts';
import { DiscountRows } from '../orders/amounts.tsx';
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

interface CheckoutButtonProps extends ButtonLook {
  method: PayMethod;
  checkOut: (method: PayMethod) => Promise<void>;
}

function CheckoutButton({ method, checkOut, ...look }: CheckoutButtonProps): ReactElement {
  const [busy, run] = useBusy();
  return (
    <Button {...look} busy={busy} onClick={() => run(checkOut(method))}>
      {method === 'paypal' ? 'Pay with PayPal' : 'Checkout'}
    </Button>
  );
}

export function CartSummary(props: CartSummaryProps): ReactElement {
  const { review, store, isLoading, isEstimate, onCheckoutStopped } = props;
  const { quote, subtotal, tax, total } = review;
  const currentQuote = isLoading || !quote ? undefined : quote;
  const { currency } = store;
  const isTooSmall = isBelowMinimum(total);
  // A cart of scripts that cannot be bought adds up to nothing, but it is not free.
  const formatTotal = review.lines.some(({ problem }) => problem) ? formatMoney : formatPrice;
  // A free order needs no provider, and goes by the card's path.
  const [method, otherMethod]: (PayMethod | undefined)[] =
    total === 0 ? ['card'] : offeredMethods(store);

  async function checkOut(chosen: PayMethod): Promise<void> {
    // A refused coupon stays behind: the total on screen is already without it.
    const couponCode = currentQuote?.coupon_refusal ? '' : $coupon.get();
    if (isTooSmall) notify('error', minimumOrderMessage(currency));
    else
      await checkOutCart(toDecimal(total), couponCode, { store, method: chosen }).then(
        onCheckoutStopped,
      );
  }

  return (
    <Panel
      title="Order Summary"
      aria-label="Order Summary"
      className="self-start lg:sticky lg:top-22"
    >
      <CouponField quote={currentQuote} className="mb-5" />
      <dl
        aria-live="polite"
        aria-busy={isLoading}
        className="space-y-3 text-sm tabular-nums *:flex *:items-baseline *:justify-between *:gap-4"
      >
        {quote && <DiscountRows {...quote} currency={currency} />}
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
      {total > 0 && store.tax !== 'none' && (
        <p className="mt-2 text-sm text-muted">{TAX_NOTES[store.tax]}</p>
      )}
      <div className="mt-5 grid gap-2">
        {isEstimate && (
          <Alert tone="warning">
            We could not confirm these prices. You will not be charged more without being told.
          </Alert>
        )}
        {isTooSmall && <Alert tone="warning">{minimumOrderMessage(currency)}</Alert>}
        {method ? (
          <CheckoutButton size="lg" method={method} checkOut={checkOut} />
        ) : (
          <Alert>{NO_PAYMENTS}</Alert>
        )}
        {otherMethod && (
          <CheckoutButton variant="secondary" method={otherMethod} checkOut={checkOut} />
        )}
        {method && (
          <ButtonLink variant="ghost" href="/checkout">
            Check out on this site
          </ButtonLink>
        )}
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
