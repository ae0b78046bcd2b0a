import * as z from 'zod/mini';
import { ApiError } from '../../platform/api-error.ts';
import { HOURS } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import { closePayments } from '../payments/close-payments.ts';
import { payment, type Payment } from '../payments/payment.ts';
import { provider } from '../payments/providers.ts';

export const PAYMENT_LIFETIME_SECONDS = 2 * HOURS;
const MAX_ROUNDS = 4;

export const paymentStart = z.union([
  z.object({ order: storedOrder }),
  z.object({ rivals: z.array(payment) }),
]);

type PaymentStart = z.output<typeof paymentStart>;

/** Null if another request gave the payment up meanwhile. */
async function openAtProvider(
  services: Services,
  order: StoredOrder,
  { id, provider: name, expires_at }: Payment,
): Promise<Pick<Payment, 'provider_ref' | 'url'> | null> {
  const { siteUrl } = services.config;
  const { ref, url } = await (
    await provider(services, name)
  ).open({
    paymentId: id,
    orderId: order.id,
    currency: order.currency,
    lines: order.items.map((item) => ({ name: item.name, cents: item.price })),
    email: order.billing_email,
    expiresAt: expires_at,
    successUrl: `${siteUrl}/checkout/success?session_id={CHECKOUT_SESSION_ID}`,
    cancelUrl: `${siteUrl}/checkout/cancel`,
  });
  const args = { p_payment_id: id, p_provider_ref: ref, p_url: url };
  const isOpen = await services.db.ask('note_payment_opened', args, z.boolean());
  return isOpen ? { provider_ref: ref, url } : null;
}

/** Repeats `start` until the order is finished, or has the buyer's only payable page. */
export async function openPayment(
  services: Services,
  start: () => Promise<PaymentStart>,
): Promise<StoredOrder> {
  for (let round = 0; round < MAX_ROUNDS; round += 1) {
    const outcome = await start();
    if ('rivals' in outcome) {
      await closePayments(services, outcome.rivals);
      continue;
    }
    const { order } = outcome;
    if (order.payment?.status !== 'open' || order.payment.provider_ref !== null) return order;
    const opened = await openAtProvider(services, order, order.payment);
    if (opened) return { ...order, payment: { ...order.payment, ...opened } };
  }
  throw new ApiError('payment_pending', 'A payment is under way in another tab. Finish it first.');
}
