import { type ReactElement, useEffect, useState } from 'react';
import { toDecimal } from '#domain/money/money.ts';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { SignedInPage } from '../accounts/signed-in-page.tsx';
import { localSubtotal } from '../cart/cart-items.ts';
import { $cart } from '../cart/cart-store.ts';
import { WaitingCard } from '../content/status-card.tsx';
import { cardProvider } from './card-provider.ts';
import {
  buyNowIntent,
  cartIntent,
  type CheckoutIntent,
  forgetIntent,
  newIntent,
} from './checkout-intent.ts';
import { HandOff } from './hand-off.tsx';

/** Null when there is nothing to pay for: an empty cart, or a Buy Now from another tab. */
function intentOnArrival(): CheckoutIntent | null {
  const buyNowAt = new URLSearchParams(location.search).get('fromBuyNow');
  if (buyNowAt !== null) return buyNowIntent(Number(buyNowAt));

  const cart = $cart.get();
  if (cart.length === 0) return null;
  return cartIntent(cart) ?? newIntent(cart, toDecimal(localSubtotal(cart)));
}

function Arrival(): ReactElement {
  const [intent, setIntent] = useState(intentOnArrival);

  useEffect(() => {
    if (intent) return;
    forgetIntent();
    if ($cart.get().length === 0) notifyAfterNavigation('info', 'Your cart is empty');
    location.replace('/cart');
  }, [intent]);

  return intent ? (
    <HandOff
      key={intent.idempotencyKey}
      provider={cardProvider}
      intent={intent}
      onReplace={setIntent}
    />
  ) : (
    <WaitingCard title="Checkout" message="Returning to your cart..." />
  );
}

export function CardHandOff({ brand }: { brand: string }): ReactElement {
  return (
    <SignedInPage brand={brand} signInWarning="Please log in to proceed with checkout">
      <Arrival />
    </SignedInPage>
  );
}
