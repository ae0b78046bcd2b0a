import * as z from 'zod/mini';
import type { PaymentReport, ProviderEvent } from '../../adapters/payment-provider.ts';
import type { Services } from '../../platform/services.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';

/** Records what a provider says. Returns the order, or null if the payment is not this store's. */
export async function settle(
  { db }: Services,
  report: PaymentReport,
  event?: ProviderEvent,
): Promise<StoredOrder | null> {
  if (report.paymentId === null) return null;
  const args = { p_report: report, ...(event && { p_event: { id: event.id, type: event.type } }) };
  return db.ask('settle_payment', args, z.nullable(storedOrder));
}
