import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { $auth, loginPath } from '#web/api/session.ts';
import { notify, notifyAfterNavigation } from '#web/ui/notify.ts';
import { $cart } from '../cart/cart-store.ts';
import { cardProvider } from './card-provider.ts';
import { isRefusal } from './checkout-failure.ts';
import { type CheckoutIntent, forgetIntent, newIntent, rememberIntent } from './checkout-intent.ts';
import type { HostedProvider } from './hosted-provider.ts';
import { leaveFor } from './leave-for.ts';

const PREPARING_TOAST_MS = 2000;

interface Checkout {
  intent: CheckoutIntent;
  provider: HostedProvider;
  /** When Buy Now was pressed. Absent for the cart. */
  buyNowAt?: number;
}

let underWay: Promise<void> | undefined;

/**
 * Pays for the cart. `expectedTotal` is the total on screen, in major units. Problems are shown as
 * toasts, and the promise resolves when the caller's button may be pressed again.
 */
export function checkOutCart(expectedTotal: number, provider = cardProvider): Promise<void> {
  return start({ intent: newIntent($cart.get(), expectedTotal), provider });
}

/** Pays for one script, as `checkOutCart` does, and leaves the cart alone. */
export function buyNow(
  script: ScriptSummary,
  expectedTotal: number,
  provider = cardProvider,
): Promise<void> {
  return start({ intent: newIntent([script], expectedTotal), provider, buyNowAt: Date.now() });
}

function start(checkout: Checkout): Promise<void> {
  underWay ??= run(checkout).finally(() => (underWay = undefined));
  return underWay;
}

async function run(checkout: Checkout): Promise<void> {
  const { intent, provider, buyNowAt } = checkout;
  if (intent.items.length === 0) {
    notify('warning', 'Your cart is empty. Please add items before checkout.');
    return;
  }

  rememberIntent(intent, buyNowAt);
  if (!(await isSignedIn())) return signInFirst(checkout);

  const problem = buyNowAt === undefined ? await problemWithCart(intent) : null;
  if (problem) {
    stop(problem);
    return;
  }

  notify('info', 'Preparing checkout...', { duration: PREPARING_TOAST_MS });
  try {
    const { url } = await provider.open(intent);
    forgetIntent();
    await leaveFor(url);
  } catch (error) {
    if (isRefusal(error)) stop(messageOf(error));
    else if (failedWith(error, 'unauthenticated')) await signInFirst(checkout);
    else await fallBack(checkout);
  }
}

function isSignedIn(): Promise<boolean> {
  const auth = $auth.get();
  if (auth.initialized) return Promise.resolve(auth.isAuthenticated);
  return new Promise((resolve) => {
    const unlisten = $auth.listen(({ initialized, isAuthenticated }) => {
      if (!initialized) return;
      unlisten();
      resolve(isAuthenticated);
    });
  });
}

async function problemWithCart({ items }: CheckoutIntent): Promise<string | null> {
  try {
    const { isValid, alreadyOwned, error } = await api('POST /cart/validate', { body: { items } });
    if (isValid) return null;
    if (alreadyOwned?.length) return 'You already own some scripts in your cart.';
    return error ?? 'Cart validation failed';
  } catch (error) {
    return messageOf(error, 'Failed to validate cart');
  }
}

function stop(reason: string): void {
  forgetIntent();
  notify('error', reason);
}

function handOffPath({ provider, buyNowAt }: Checkout): string {
  return provider.handOffPath + (buyNowAt === undefined ? '' : `?fromBuyNow=${buyNowAt}`);
}

function signInFirst(checkout: Checkout): Promise<void> {
  notifyAfterNavigation('warning', 'Please log in to proceed with checkout');
  return leaveFor(loginPath(handOffPath(checkout)));
}

/** The hand-off page retries under the same key, so an order whose reply was lost is not doubled. */
function fallBack(checkout: Checkout): Promise<void> {
  notifyAfterNavigation(
    'error',
    checkout.buyNowAt === undefined
      ? 'Could not process direct checkout. Redirecting to checkout page instead.'
      : 'Could not process checkout. Please try again or add to cart instead.',
  );
  return leaveFor(handOffPath(checkout));
}
