import { ApiFailure, failedWith } from '#web/api/api-failure.ts';
import { notify } from '#web/ui/notify.ts';
import { removeFromCart } from '../cart/cart-store.ts';
import { $coupon, forgetCoupon } from '../coupons/coupon-store.ts';
import type { Confirmation, HostedProvider } from './hosted-provider.ts';
import { withRetries } from './with-retries.ts';

const RETRY_WAITS_MS = [1000, 1000];
const SUCCESS_TOAST_MS = 3000;

export const ORDER_THANKS = 'Order processed successfully! Thank you for your purchase.';
const PAYMENT_THANKS = 'Payment processed successfully! Thank you for your purchase.';

/** Toasts to show in place of the usual ones. */
interface Toasts {
  thanks?: string;
  failure?: string;
}

/** The store failed to answer, which says nothing against the payment itself. */
export function isUnverified(error: unknown): boolean {
  return error instanceof ApiFailure && (error.status === 0 || error.status >= 500);
}

/** Asks what became of a payment. Only a completed order takes its scripts out of the cart. */
export async function confirmPayment(
  provider: HostedProvider,
  reference: string,
  { thanks, failure = 'Error processing payment. Please contact support.' }: Toasts,
): Promise<Confirmation> {
  try {
    const order = await withRetries(RETRY_WAITS_MS, () => provider.confirm(reference));
    if (order.status === 'completed') {
      removeFromCart(...order.scriptIds);
      if (order.couponCode === $coupon.get()) forgetCoupon();
      notify('success', thanks ?? (order.isFreeOrder ? ORDER_THANKS : PAYMENT_THANKS), {
        duration: SUCCESS_TOAST_MS,
      });
    }
    return order;
  } catch (error) {
    if (!isUnverified(error) && !failedWith(error, 'payment_incomplete')) {
      notify('error', failure);
    }
    throw error;
  }
}
