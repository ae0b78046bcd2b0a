import { useStore } from '@nanostores/react';
import { ArrowLeft, ShoppingCart } from 'lucide-react';
import { type ReactElement, useRef, useState, useSyncExternalStore } from 'react';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { useLiveCatalogue } from '../catalogue/use-live-catalogue.ts';
import { nextSaleBoundary } from '../catalogue/use-pricing-time.ts';
import { $coupon } from '../coupons/coupon-store.ts';
import type { CartItem } from './cart-items.ts';
import { CartLine } from './cart-line.tsx';
import { reviewCart } from './cart-review.ts';
import { $cart, clearCart, removeFromCart } from './cart-store.ts';
import { CartSummary } from './cart-summary.tsx';
import { useCartQuote } from './use-cart-quote.ts';

const COLUMNS = 'grid grid-cols-1 gap-x-10 gap-y-6 lg:grid-cols-[minmax(0,1fr)_22.5rem]';

const followCart = (onChange: () => void): (() => void) => $cart.listen(onChange);

/** `built` holds the scripts that have a sale, so that the cart knows when prices will move. */
export function CartPage({ built }: { built: Catalogue }): ReactElement {
  // Null while hydrating: the built page must not call a full cart empty.
  const items = useSyncExternalStore(
    followCart,
    () => $cart.get(),
    () => null,
  );
  const heading = useRef<HTMLHeadingElement>(null);

  return (
    <ErrorBoundary>
      <h1 ref={heading} tabIndex={-1} className="mb-6 page-title outline-none lg:mb-8">
        Your Cart
      </h1>
      {items === null && <CartSkeleton />}
      {items?.length === 0 && <EmptyCart />}
      {items && items.length > 0 && (
        <FilledCart
          items={items}
          built={built}
          onRemoved={() => heading.current?.focus({ preventScroll: true })}
        />
      )}
    </ErrorBoundary>
  );
}

interface FilledCartProps {
  items: readonly CartItem[];
  built: Catalogue;
  /** The pressed button is gone, and the keyboard's focus needs a new place. */
  onRemoved: () => void;
}

function FilledCart({ items, built, onRemoved }: FilledCartProps): ReactElement {
  const { scripts, store, revision, now } = useLiveCatalogue(built);
  const [attempts, setAttempts] = useState(0);
  const occasion = [revision, nextSaleBoundary(scripts, now), attempts].join();
  const { quote, isLoading, hasFailed } = useCartQuote(items, useStore($coupon), occasion);
  const review = reviewCart(items, quote);

  return (
    <div className={COLUMNS}>
      <div>
        <ul aria-label="Scripts in your cart" className="divide-y rounded-xl border bg-surface">
          {review.lines.map((line) => (
            <CartLine
              key={line.item.id}
              line={line}
              currency={store.currency}
              onRemove={() => {
                removeFromCart(line.item.id);
                onRemoved();
              }}
            />
          ))}
        </ul>
        <div className="mt-3 flex justify-between">
          <ButtonLink variant="ghost" href="/packages">
            <ArrowLeft />
            Continue Shopping
          </ButtonLink>
          <Button
            variant="ghost"
            onClick={() => {
              clearCart();
              onRemoved();
            }}
          >
            Clear Cart
          </Button>
        </div>
      </div>
      <CartSummary
        review={review}
        store={store}
        isLoading={isLoading}
        isEstimate={hasFailed}
        onCheckoutStopped={() => setAttempts((count) => count + 1)}
      />
    </div>
  );
}

function EmptyCart(): ReactElement {
  return (
    <EmptyState
      icon={ShoppingCart}
      title="Your cart is empty"
      action={<ButtonLink href="/packages">Browse Available Scripts</ButtonLink>}
    >
      Scripts that you add will wait here until you are ready to check out.
    </EmptyState>
  );
}

function CartSkeleton(): ReactElement {
  return (
    <>
      <div role="status" aria-label="Loading your cart" className={`${COLUMNS} noscript:hidden`}>
        <Skeleton className="h-33 rounded-xl" />
        <Skeleton className="h-96 rounded-xl" />
      </div>
      <p className="hidden text-muted noscript:block">Turn on JavaScript to use the cart.</p>
    </>
  );
}
