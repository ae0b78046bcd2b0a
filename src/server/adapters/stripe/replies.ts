import * as z from 'zod/mini';
import type { DisputeStatus } from '#domain/payments/dispute.ts';
import type { PaymentReport, SeenDispute, SeenRefund } from '../payment-provider.ts';

// The SDK resolves with any JSON that has no `error`, so each reply is checked.

const charge = z.object({
  payment_method_details: z.nullish(
    z.object({ card: z.nullish(z.object({ country: z.nullish(z.string()) })) }),
  ),
});

export const identified = z.object({ id: z.string() });

export const openedSession = z.object({
  id: z.string(),
  url: z.nullish(z.string()),
  client_secret: z.nullish(z.string()),
});

export const session = z.object({
  status: z.enum(['open', 'complete', 'expired']),
  payment_status: z.string(),
  amount_total: z.nullable(z.int()),
  currency: z.nullable(z.string()),
  payment_intent: z.nullable(
    z.object({ id: z.string(), status: z.string(), latest_charge: z.nullable(charge) }),
  ),
});

export const refundList = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      amount: z.int(),
      status: z.string(),
      metadata: z.nullable(z.record(z.string(), z.string())),
    }),
  ),
});

export const disputeList = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      amount: z.int(),
      status: z.string(),
      reason: z.string(),
      evidence_details: z.object({ due_by: z.nullable(z.int()) }),
    }),
  ),
});

/** What an event's object may carry. Sessions name themselves; the rest name their payment. */
export const eventObject = z.object({
  object: z.string(),
  id: z.string(),
  payment_intent: z.nullish(z.string()),
});

const REFUND_ENDINGS: Record<string, SeenRefund['status']> = {
  succeeded: 'succeeded',
  failed: 'failed',
  canceled: 'failed',
};

const DISPUTE_ENDINGS: Record<string, DisputeStatus> = {
  won: 'won',
  warning_closed: 'won',
  lost: 'lost',
  prevented: 'settled',
};

type Session = z.output<typeof session>;

function statusOf({ status, payment_status, payment_intent }: Session): PaymentReport['status'] {
  if (status !== 'complete') return status;
  if (payment_status === 'paid') return 'paid';
  // A slow method leaves the session complete but unpaid, whether it later clears or fails.
  const hasFailed = ['requires_payment_method', 'canceled'].includes(payment_intent?.status ?? '');
  return hasFailed ? 'failed' : 'pending';
}

export function toReport(found: Session): PaymentReport {
  return {
    status: statusOf(found),
    amount: found.amount_total,
    currency: found.currency?.toUpperCase() ?? null,
    chargeRef: found.payment_intent?.id ?? null,
    country: found.payment_intent?.latest_charge?.payment_method_details?.card?.country ?? null,
  };
}

export function toRefunds({ data }: z.output<typeof refundList>): SeenRefund[] {
  return data.toReversed().map(({ id, amount, status, metadata }) => ({
    ref: id,
    refundId: metadata?.refund_id ?? null,
    amount,
    status: REFUND_ENDINGS[status] ?? 'pending',
  }));
}

export function toDisputes({ data }: z.output<typeof disputeList>): SeenDispute[] {
  return data.map(({ id, amount, status, reason, evidence_details: { due_by } }) => ({
    ref: id,
    status: DISPUTE_ENDINGS[status] ?? 'open',
    reason,
    amount,
    chargedBack: status === 'lost' ? amount : 0,
    dueAt: due_by ? new Date(due_by * 1000).toISOString() : null,
  }));
}
