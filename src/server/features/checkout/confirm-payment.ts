import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { findOwnOrder } from '../orders/purchases.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import { closePayments } from '../payments/close-payments.ts';
import { provider } from '../payments/providers.ts';
import { isOpened, type OpenedPayment, settle } from '../payments/settle.ts';
import { type Settings, storedSettings } from '../store/settings.ts';

export const FREE_PREFIX = 'free_';

function paymentIn(order: StoredOrder, ref: string): OpenedPayment | undefined {
  return order.payments.filter(isOpened).find(({ provider_ref }) => provider_ref === ref);
}

const paidFor = z.nullable(z.object({ order: storedOrder, settings: storedSettings }));

async function findByPayment(
  services: Services,
  userId: string,
  ref: string,
): Promise<{ order: StoredOrder; settings?: Settings }> {
  if (ref.startsWith(FREE_PREFIX))
    return { order: await findOwnOrder(services, userId, ref.slice(FREE_PREFIX.length)) };
  const args = { p_user_id: userId, p_provider_ref: ref };
  const found = await services.db.ask('read_order_by_payment', args, paidFor);
  if (!found) throw new ApiError('not_found', 'No payment of yours has that id.');
  return found;
}

export async function findOrderByPayment(
  services: Services,
  userId: string,
  ref: string,
): Promise<StoredOrder> {
  return (await findByPayment(services, userId, ref)).order;
}

export interface Confirmation {
  order: StoredOrder;
  /** False if it was settled already: the receipt is then that call's to send, or the schedule's. */
  askedProvider: boolean;
}

/** For the returning buyer. */
export async function confirmPayment(
  services: Services,
  userId: string,
  ref: string,
): Promise<Confirmation> {
  const { order: known, settings } = await findByPayment(services, userId, ref);
  const payment = paymentIn(known, ref);
  const askedProvider = payment !== undefined && payment.status !== 'paid';
  const order = askedProvider
    ? await settle(services, payment, {
        gateway: await provider(services, payment.provider, settings),
      })
    : known;
  if (order.paid_at !== null || order.status === 'pending') return { order, askedProvider };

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

export async function closeHostedCardPayment(
  services: Services,
  userId: string,
  orderId: string,
): Promise<void> {
  const { payments } = await findOwnOrder(services, userId, orderId);
  const hosted = payments.filter(
    ({ provider, flow }) => provider === 'stripe' && flow === 'redirect',
  );
  await closePayments(
    services,
    hosted.filter(({ status }) => status === 'open'),
  );
}
