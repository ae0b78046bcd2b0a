import type {
  PaymentProvider,
  PaymentReport,
  ProviderEvent,
} from '../../adapters/payment-provider.ts';
import type { Services } from '../../platform/services.ts';
import { storedOrder, type StoredOrder } from '../orders/stored-order.ts';
import type { Payment } from './payment.ts';
import { provider } from './providers.ts';

export type OpenedPayment = Payment & { provider_ref: string };

export function isOpened(payment: Payment): payment is OpenedPayment {
  return payment.provider_ref !== null;
}

/** Asks the provider, and records its answer with the moment of asking, which orders rival answers. */
export async function record(
  { db }: Services,
  payment: OpenedPayment,
  ask: () => Promise<PaymentReport>,
  event?: ProviderEvent,
): Promise<{ order: StoredOrder; isPartial: boolean }> {
  const observedAt = new Date().toISOString();
  const { status, ...facts } = await ask();
  const p_report = {
    ...facts,
    status: status === 'approved' ? 'open' : status,
    paymentId: payment.id,
    observedAt,
  };
  const p_event = event && { id: event.id, type: event.type };
  const order = await db.ask('settle_payment', { p_report, p_event }, storedOrder);
  return { order, isPartial: facts.isPartial ?? false };
}

/** Sends the refunds that were decided here and that the provider does not list yet. */
export async function sendRefunds(
  services: Services,
  order: StoredOrder,
  payment: OpenedPayment,
): Promise<StoredOrder> {
  const waiting = order.refunds.filter(
    (r) => r.payment_id === payment.id && r.status === 'sending',
  );
  const chargeRef = order.payments.find(({ id }) => id === payment.id)?.charge_ref;
  if (waiting.length === 0 || !chargeRef) return order;

  const gateway = await provider(services, payment.provider);
  for (const { id, amount } of waiting) {
    const refusal = await gateway.refund({
      refundId: id,
      chargeRef,
      amount,
      currency: order.currency,
    });
    if (refusal !== null) await services.db.run('fail_refund', { p_id: id, p_failure: refusal });
  }
  return (await record(services, payment, () => gateway.lookUp(payment.provider_ref))).order;
}

export interface SettleOptions {
  event?: ProviderEvent;
  /** A caller that has one saves the round trip that reads the provider's keys. */
  gateway?: PaymentProvider;
}

/**
 * Brings one payment up to date with its provider. The webhook, the return page and the
 * reconciliation all do just this, so it does not matter which comes first, or how often.
 */
export async function settle(
  services: Services,
  payment: OpenedPayment,
  { event, gateway: given }: SettleOptions = {},
): Promise<StoredOrder> {
  const gateway = given ?? (await provider(services, payment.provider));
  const ref = payment.provider_ref;
  const collect = async (): Promise<PaymentReport> => {
    const report = await gateway.lookUp(ref);
    const isWanted = payment.status === 'open' && Date.parse(payment.expires_at) > Date.now();
    if (report.status !== 'approved' || !isWanted) return report;
    // A declined payment ends here, or a later try could charge a buyer who has walked away.
    return (await gateway.capture?.(ref))?.declined ? { status: 'failed' } : gateway.lookUp(ref);
  };
  const { order, isPartial } = await record(services, payment, collect, event);
  // Without the provider's list, a refund that looks unsent may have been made already.
  return isPartial ? order : sendRefunds(services, order, payment);
}
