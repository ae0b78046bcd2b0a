import { ApiError } from '../../platform/api-error.ts';
import { describeError } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import type { Payment } from './payment.ts';
import { provider } from './providers.ts';
import { isOpened, record } from './settle.ts';

const LAPSED_CLOSED_AT_ONCE = 20;

export function paymentUnderWay(): ApiError {
  return new ApiError('payment_pending', 'A payment is under way in another tab. Finish it first.');
}

async function closePayment(services: Services, payment: Payment): Promise<void> {
  if (!isOpened(payment)) {
    await services.db.run('drop_unopened_payment', { p_payment_id: payment.id });
    return;
  }
  const gateway = await provider(services, payment.provider);
  const { order } = await record(services, payment, () => gateway.close(payment.provider_ref));
  if (order.payments.some(({ id, status }) => id === payment.id && status === 'open'))
    throw paymentUnderWay();
}

/** Ends payments at their providers. One that the buyer has just made is settled instead. */
export async function closePayments(services: Services, payments: Payment[]): Promise<void> {
  await Promise.all(payments.map((payment) => closePayment(services, payment)));
}

/** Never fails: what is not closed here is due for the next reconciliation. */
export async function closeLapsedPayments(services: Services, lapsed: Payment[]): Promise<void> {
  await closePayments(services, lapsed.slice(0, LAPSED_CLOSED_AT_ONCE)).catch((error: unknown) =>
    services.log.warn('checkout_not_closed', { error: describeError(error) }),
  );
}
