import type { ScriptSummary } from '#domain/catalogue/script.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { $auth, loginPath } from '#web/api/session.ts';
import { notify, notifyAfterNavigation } from '#web/ui/notify.ts';
import { $cart } from '../cart/cart-store.ts';
import { $coupon } from '../coupons/coupon-store.ts';
import { problemWithCart } from './cart-problem.ts';
import { isRefusal, wantsDetails } from './checkout-failure.ts';
import { type CheckoutIntent, forgetIntent, newIntent, rememberIntent } from './checkout-intent.ts';
import { detailsPath, handOffPath } from './checkout-paths.ts';
import { leaveFor } from './leave-for.ts';
import { PROVIDERS } from './providers.ts';
import { needsDetails, type PayMethod } from './ways-to-pay.ts';

const PREPARING_TOAST_MS = 2000;

const BUY_NOW_FAILURES: Record<PayMethod, string> = {
  card: 'Could not process checkout. Please try again or add to cart instead.',
  paypal: 'Could not process PayPal checkout. Please try again or add to cart instead.',
};

interface Way {
  store: StoreProfile;
  method: PayMethod;
}

interface Checkout extends Way {
  intent: CheckoutIntent;
  /** When Buy Now was pressed. Absent for the cart. */
  buyNowAt?: number;
}

let underWay: Promise<void> | undefined;

/**
 * Pays for the cart. `expectedTotal` is the total on screen, in major units. Problems are shown as
 * toasts, and the promise resolves when the caller's button may be pressed again.
 */
export function checkOutCart(expectedTotal: number, couponCode: string, way: Way): Promise<void> {
  const shown = { total: expectedTotal, currency: way.store.currency };
  return start({ intent: newIntent($cart.get(), shown, couponCode), ...way });
}

/** Pays for one script, as `checkOutCart` does, and leaves the cart alone. */
export function buyNow(script: ScriptSummary, expectedTotal: number, way: Way): Promise<void> {
  const shown = { total: expectedTotal, currency: way.store.currency };
  const intent = newIntent([script], shown, expectedTotal > 0 ? $coupon.get() : null);
  return start({ intent, ...way, buyNowAt: Date.now() });
}

function start(checkout: Checkout): Promise<void> {
  underWay ??= run(checkout).finally(() => (underWay = undefined));
  return underWay;
}

async function run(checkout: Checkout): Promise<void> {
  const { intent, method, buyNowAt } = checkout;
  const provider = PROVIDERS[method];
  if (intent.items.length === 0) {
    notify('warning', 'Your cart is empty. Please add items before checkout.');
    return;
  }

  rememberIntent(intent, buyNowAt);
  if (!(await isSignedIn())) return signInFirst(checkout);

  const problem =
    buyNowAt === undefined ? await problemWithCart(intent.items, intent.couponCode) : null;
  if (problem) {
    stop(problem);
    return;
  }

  if (startsWithDetails(checkout)) return leaveFor(detailsPath(provider, buyNowAt));

  notify('info', 'Preparing checkout...', { duration: PREPARING_TOAST_MS });
  try {
    const { url } = await provider.open(intent);
    forgetIntent();
    await leaveFor(url);
  } catch (error) {
    // The script's page still shows the old price, and the hand-off page can offer the new one.
    if (buyNowAt !== undefined && failedWith(error, 'price_changed'))
      await leaveFor(handOffPath(provider, buyNowAt));
    else if (isRefusal(error)) stop(messageOf(error));
    else if (wantsDetails(error)) await leaveFor(detailsPath(provider, buyNowAt));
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

/** A script's page does not show the coupon, so the form does before Buy Now can spend it. */
function startsWithDetails({ store, intent, buyNowAt }: Checkout): boolean {
  if (buyNowAt !== undefined && intent.couponCode) return true;
  return intent.expectedTotal > 0 && needsDetails(store);
}

function stop(reason: string): void {
  forgetIntent();
  notify('error', reason);
}

function signInFirst(checkout: Checkout): Promise<void> {
  notifyAfterNavigation('warning', 'Please log in to proceed with checkout');
  const pathTo = startsWithDetails(checkout) ? detailsPath : handOffPath;
  return leaveFor(loginPath(pathTo(PROVIDERS[checkout.method], checkout.buyNowAt)));
}

/** The hand-off page retries under the same key, so an order whose reply was lost is not doubled. */
function fallBack({ method, buyNowAt }: Checkout): Promise<void> {
  notifyAfterNavigation(
    'error',
    buyNowAt === undefined
      ? 'Could not process direct checkout. Redirecting to checkout page instead.'
      : BUY_NOW_FAILURES[method],
  );
  return leaveFor(handOffPath(PROVIDERS[method], buyNowAt));
}
