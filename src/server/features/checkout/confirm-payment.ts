import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { findOwnOrder } from '../orders/purchases.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import { provider } from '../payments/providers.ts';
import { settle } from '../payments/settle.ts';

export const FREE_PREFIX = 'free_';

export async function findOrderByPayment(
  services: Services,
  userId: string,
  ref: string,
): Promise<StoredOrder> {
  if (ref.startsWith(FREE_PREFIX)) {
    return findOwnOrder(services, userId, ref.slice(FREE_PREFIX.length));
  }
  const args = { p_user_id: userId, p_provider_ref: ref };
  const order = await services.db.ask('read_order_by_payment', args, z.nullable(storedOrder));
  if (!order) throw new ApiError('not_found', 'No payment of yours has that id.');
  return order;
}

/** For the returning buyer. It asks the provider, unless the webhook has got here first. */
export async function confirmPayment(
  services: Services,
  userId: string,
  ref: string,
): Promise<StoredOrder> {
  const known = await findOrderByPayment(services, userId, ref);
  if (known.paid_at !== null) return known;

  const report = await (await provider(services, 'stripe')).lookUp(ref);
  const order = (await settle(services, report)) ?? known;
  if (order.paid_at !== null || order.status === 'pending') return order;
  if (order.payment?.status === 'mismatched') {
    const message = 'The payment does not match the order. Please contact support.';
    throw new ApiError('payment_mismatch', message);
  }
  throw new ApiError('payment_incomplete', 'This payment has not been completed.');
}
