import type { ReactElement } from 'react';
import { Button } from '#web/ui/button.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { CouponField } from '../../coupons/coupon-field.tsx';
import { QuoteSummary } from '../quote-summary.tsx';
import type { Checkout } from './use-checkout.ts';

interface CheckoutSummaryProps {
  checkout: Checkout;
  lineCount: number;
  /** The order is placed, so its coupon can no longer change. */
  isSettled: boolean;
}

export function CheckoutSummary(props: CheckoutSummaryProps): ReactElement {
  const { pricing, quote, isQuoteCurrent, asks, choices } = props.checkout;
  return (
    <Panel
      title="Order Summary"
      aria-label="Order Summary"
      className="self-start lg:sticky lg:top-22 lg:order-last"
    >
      <div
        className="text-sm"
        aria-live="polite"
        aria-busy={pricing.status !== 'failed' && !isQuoteCurrent}
      >
        <QuoteSummary quote={pricing} lineCount={props.lineCount} />
      </div>
      {pricing.status === 'failed' && (
        <Button variant="secondary" size="sm" className="mt-3" onClick={pricing.retry}>
          Try Again
        </Button>
      )}
      {asks.country && choices.country === '' && (
        <p className="mt-4 text-sm text-muted">Choose your country to see the final total.</p>
      )}
      {!props.isSettled && (
        <CouponField quote={isQuoteCurrent ? quote : undefined} className="mt-5" />
      )}
    </Panel>
  );
}
