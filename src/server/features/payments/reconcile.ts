import * as z from 'zod/mini';
import { describeError } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { closePayments } from './close-payments.ts';
import { payment, type Payment } from './payment.ts';
import { isOpened, settle } from './settle.ts';

const BATCH_SIZE = 8;
/** A scheduled function is stopped at 30 s, and the outbox needs its share. */
const TIME_BUDGET_MS = 8000;

export async function reconcilePayment(services: Services, due: Payment): Promise<void> {
  const hasLapsed = due.status === 'open' && Date.parse(due.expires_at) <= Date.now();
  if (isOpened(due) && !hasLapsed) await settle(services, due);
  else await closePayments(services, [due]);
}

/** Asks the providers about each payment that is due, in case a webhook was lost. */
export async function reconcile(services: Services): Promise<void> {
  const deadline = Date.now() + TIME_BUDGET_MS;
  const check = (due: Payment) =>
    reconcilePayment(services, due).catch((error: unknown) =>
      services.log.warn('reconciliation_failed', {
        paymentId: due.id,
        error: describeError(error),
      }),
    );
  for (;;) {
    const batch = await services.db.ask(
      'claim_payments',
      { p_limit: BATCH_SIZE },
      z.array(payment),
    );
    await Promise.all(batch.map(check));
    if (batch.length < BATCH_SIZE || Date.now() > deadline) return;
  }
}
