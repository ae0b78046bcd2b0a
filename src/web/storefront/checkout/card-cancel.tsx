import { CircleSlash } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { api } from '#web/api/client.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { AutoRedirect } from '../content/auto-redirect.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { usePageUrl } from '../content/use-page-url.ts';

const REDIRECT_SECONDS = 5;

/** A pay page may be on the seller's own domain at the provider, so any other site counts. */
function shouldStay({ origin }: URL): boolean {
  const cameFromProvider = document.referrer !== '' && new URL(document.referrer).origin !== origin;
  const state = history.state as { cancelDirectAccess?: boolean } | null;
  return cameFromProvider || state?.cancelDirectAccess === true;
}

/** So that a reload, or Back, does not start the countdown again. */
function rememberToStay(): void {
  history.replaceState({ cancelDirectAccess: true }, '');
}

export function CardCancel(): ReactElement {
  const address = usePageUrl();
  const orderId = address?.searchParams.get('order');

  useEffect(() => {
    if (!orderId) return;
    // This frees a coupon for others sooner. If it fails, the payment lapses by itself.
    api('POST /stripe-checkout/cancel', { body: { orderId } }).catch(() => undefined);
  }, [orderId]);

  return (
    <StatusCard
      icon={CircleSlash}
      title="Payment Canceled"
      message="No payment was processed, and your cart is as you left it."
      actions={
        <>
          <ButtonLink href="/cart">Return to Cart</ButtonLink>
          <ButtonLink variant="secondary" href="/packages">
            Browse Scripts
          </ButtonLink>
        </>
      }
      footer={
        address &&
        !shouldStay(address) && (
          <AutoRedirect
            to="/cart"
            place="your cart"
            seconds={REDIRECT_SECONDS}
            onStop={rememberToStay}
          />
        )
      }
    />
  );
}
