import { type ReactElement, useEffect, useState } from 'react';
import { toDecimal } from '#domain/money/money.ts';
import { notifyAfterNavigation } from '#web/ui/notify.ts';
import { SignedInPage } from '../accounts/signed-in-page.tsx';
import { localSubtotal } from '../cart/cart-items.ts';
import { $cart } from '../cart/cart-store.ts';
import { WaitingCard } from '../content/status-card.tsx';
import { $coupon } from '../coupons/coupon-store.ts';
import {
  buyNowIntent,
  cartIntent,
  type CheckoutIntent,
  forgetIntent,
  newIntent,
} from './checkout-intent.ts';
import { buyNowInAddress } from './checkout-paths.ts';

interface ArrivalProps {
  children: (intent: CheckoutIntent, replace: (intent: CheckoutIntent) => void) => ReactElement;
}

/** Null when there is nothing to pay for: an empty cart, or a Buy Now from another tab. */
function intentOnArrival(): CheckoutIntent | null {
  const buyNowAt = buyNowInAddress();
  if (buyNowAt !== undefined) return buyNowIntent(buyNowAt);

  const cart = $cart.get();
  if (cart.length === 0) return null;
  return (
    cartIntent(cart) ?? newIntent(cart, { total: toDecimal(localSubtotal(cart)) }, $coupon.get())
  );
}

function WithIntent({ children }: ArrivalProps): ReactElement {
  const [intent, setIntent] = useState(intentOnArrival);

  useEffect(() => {
    if (intent) return;
    forgetIntent();
    if ($cart.get().length === 0) notifyAfterNavigation('info', 'Your cart is empty');
    location.replace('/cart');
  }, [intent]);

  return intent ? (
    children(intent, setIntent)
  ) : (
    <WaitingCard title="Checkout" message="Returning to your cart..." />
  );
}

/** The root of a page that needs a signed-in buyer with something to pay for. */
export function Arrival({ brand, children }: ArrivalProps & { brand: string }): ReactElement {
  return (
    <SignedInPage brand={brand} signInWarning="Please log in to proceed with checkout">
      <WithIntent>{children}</WithIntent>
    </SignedInPage>
  );
}
