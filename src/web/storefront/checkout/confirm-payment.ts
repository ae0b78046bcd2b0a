import { ApiFailure, failedWith } from '#web/api/api-failure.ts';
import { notify } from '#web/ui/notify.ts';
import { removeFromCart } from '../cart/cart-store.ts';
import type { Confirmation, HostedProvider } from './hosted-provider.ts';
import { withRetries } from './with-retries.ts';

const RETRY_WAITS_MS = [1000, 1000];
const SUCCESS_TOAST_MS = 3000;

/** The store failed to answer, which says nothing against the payment itself. */
export function isUnverified(error: unknown): boolean {
  return error instanceof ApiFailure && (error.status === 0 || error.status >= 500);
}

/** Asks what became of a payment. Only a completed order takes its scripts out of the cart. */
export async function confirmPayment(
  provider: HostedProvider,
  reference: string,
): Promise<Confirmation> {
  try {
    const order = await withRetries(RETRY_WAITS_MS, () => provider.confirm(reference));
    if (order.status === 'completed') {
      removeFromCart(...order.scriptIds);
      notify(
        'success',
        order.isFreeOrder
          ? 'Order processed successfully! Thank you for your purchase.'
          : 'Payment processed successfully! Thank you for your purchase.',
        { duration: SUCCESS_TOAST_MS },
      );
    }
    return order;
  } catch (error) {
    if (!isUnverified(error) && !failedWith(error, 'payment_incomplete')) {
      notify('error', 'Error processing payment. Please contact support.');
    }
    throw error;
  }
}
