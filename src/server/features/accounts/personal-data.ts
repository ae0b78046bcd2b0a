import * as z from 'zod/mini';
import type { Services } from '../../platform/services.ts';
import { listPurchases } from '../orders/purchases.ts';
import { closePayments } from '../payments/close-payments.ts';
import { payment } from '../payments/payment.ts';

export async function exportPersonalData(
  services: Services,
  userId: string,
): Promise<Record<string, unknown>> {
  const [records, purchases] = await Promise.all([
    services.db.ask('export_personal_data', { p_user_id: userId }, z.looseObject({})),
    listPurchases(services, userId),
  ]);
  return { ...records, purchases };
}

/** Open payments are closed first, or a tab left open could pay for an account that is gone. */
export async function eraseAccount(services: Services, userId: string): Promise<void> {
  const open = await services.db.ask('prepare_erasure', { p_user_id: userId }, z.array(payment));
  await closePayments(services, open);
  await services.db.run('step_down', { p_user_id: userId });
  await services.auth.deleteUser(userId);
}
