import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { findOwnOrder } from '../orders/purchases.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import { closePayments } from '../payments/close-payments.ts';
import { isOpened, type OpenedPayment, settle } from '../payments/settle.ts';

export const FREE_PREFIX = 'free_';

function paymentIn(order: StoredOrder, ref: string): OpenedPayment | undefined {
  return order.payments.filter(isOpened).find(({ provider_ref }) => provider_ref === ref);
}

export async function findOrderByPayment(
  services: Services,
  userId: string,
  ref: string,
): Promise<StoredOrder> {
  if (ref.startsWith(FREE_PREFIX))
    return findOwnOrder(services, userId, ref.slice(FREE_PREFIX.length));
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
  const payment = paymentIn(known, ref);
  const order = payment && payment.status !== 'paid' ? await settle(services, payment) : known;
  if (order.paid_at !== null || order.status === 'pending') return order;

  const status = paymentIn(order, ref)?.status;
  if (status === 'mismatched') {
    throw new ApiError(
      'payment_mismatch',
      'The payment does not match the order. Please contact support.',
    );
  }
  throw new ApiError(
    'payment_incomplete',
    status === 'failed'
      ? 'The payment was declined, and you have not been charged.'
      : 'This payment has not been completed, and you have not been charged.',
  );
}

export async function cancelPayment(
  services: Services,
  userId: string,
  ref: string,
): Promise<void> {
  const order = await findOrderByPayment(services, userId, ref);
  const payment = paymentIn(order, ref);
  if (payment?.status !== 'open') return;
  await closePayments(services, [payment]);
  await services.db.run('abandon_order', { p_order_id: order.id });
}
