import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';
import type { Payment } from './payment.ts';
import { provider } from './providers.ts';
import { settle } from './settle.ts';

async function closePayment(services: Services, payment: Payment): Promise<void> {
  if (payment.provider_ref === null) {
    await services.db.run('drop_unopened_payment', { p_payment_id: payment.id });
    return;
  }
  const report = await (await provider(services, payment.provider)).close(payment.provider_ref);
  if (report.status === 'open') {
    throw new ApiError(
      'payment_pending',
      'A payment is under way in another tab. Finish it first.',
    );
  }
  await settle(services, report);
}

/** Ends payments at their providers. One that the buyer has just made is settled instead. */
export async function closePayments(services: Services, payments: Payment[]): Promise<void> {
  await Promise.all(payments.map((payment) => closePayment(services, payment)));
}
