import type { ReplyOf } from '#domain/api/endpoints.ts';
import { ApiFailure } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import type { CheckoutIntent } from '../checkout-intent.ts';

/** The API names a field by its path in the request; the form names it plainly. */
function forTheForm({ code, status, message, fields }: ApiFailure): ApiFailure {
  const plain = Object.entries(fields).map(
    ([path, problem]) => [path.replace(/^billingInfo\./, ''), problem] as const,
  );
  return new ApiFailure({ code, status, message, fields: Object.fromEntries(plain) });
}

/** Places a free or in-page card order. The same details, sent again, resume the same order. */
export async function placeOrder(order: CheckoutIntent): Promise<ReplyOf<'POST /checkout'>> {
  const paymentMethod = order.expectedTotal === 0 ? 'free' : 'credit_card';
  try {
    return await api('POST /checkout', { body: { ...order, paymentMethod } }, { retry: false });
  } catch (error) {
    throw error instanceof ApiFailure ? forTheForm(error) : error;
  }
}
