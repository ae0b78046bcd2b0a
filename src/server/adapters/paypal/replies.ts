import * as z from 'zod/mini';
import { sumCents, toCents } from '#domain/money/money.ts';
import type { PaymentReport, SeenDispute, SeenRefund } from '../payment-provider.ts';

const money = z.object({
  currency_code: z.string(),
  value: z.string().check(z.regex(/^\d+(\.\d\d?)?$/)),
});
const cents = ({ value }: z.output<typeof money>) => toCents(Number(value));

export const links = z.array(z.object({ rel: z.string(), href: z.string() }));
export const resource = z.object({ id: z.string(), links });

const refund = z.object({
  id: z.string(),
  status: z.string(),
  amount: money,
  custom_id: z.optional(z.string()),
  create_time: z.string(),
});

const payments = z.object({
  captures: z.optional(z.array(z.object({ id: z.string(), status: z.string(), amount: money }))),
  refunds: z.optional(z.array(refund)),
});

export const order = z.object({
  status: z.string(),
  payer: z.optional(z.object({ address: z.optional(z.object({ country_code: z.string() })) })),
  purchase_units: z.tuple([z.object({ amount: money, payments: z.optional(payments) })]),
});

export const disputeList = z.object({
  items: z.optional(z.array(z.object({ dispute_id: z.string() }))),
});

export const dispute = z.object({
  dispute_id: z.string(),
  status: z.string(),
  reason: z.string(),
  create_time: z.string(),
  dispute_amount: money,
  seller_response_due_date: z.optional(z.string()),
  dispute_outcome: z.optional(
    z.object({ outcome_code: z.string(), amount_refunded: z.optional(money) }),
  ),
});

type Order = z.output<typeof order>;

/** A completed order can hold a capture that is pending or declined, so the capture decides. */
const CAPTURE_STATUSES: Record<string, PaymentReport['status']> = {
  COMPLETED: 'paid',
  PARTIALLY_REFUNDED: 'paid',
  REFUNDED: 'paid',
  DECLINED: 'failed',
  FAILED: 'failed',
};
const ORDER_STATUSES: Record<string, PaymentReport['status']> = {
  APPROVED: 'approved',
  VOIDED: 'expired',
};
const REFUND_ENDINGS: Record<string, SeenRefund['status']> = {
  COMPLETED: 'succeeded',
  FAILED: 'failed',
  CANCELLED: 'failed',
};
const BUYER_WINS = ['RESOLVED_BUYER_FAVOUR', 'ACCEPTED'];

export function toReport({ status, payer, purchase_units: [unit] }: Order): PaymentReport {
  const capture = unit.payments?.captures?.at(-1);
  const amount = capture?.amount ?? unit.amount;
  return {
    status: capture
      ? (CAPTURE_STATUSES[capture.status] ?? 'pending')
      : (ORDER_STATUSES[status] ?? 'open'),
    amount: cents(amount),
    currency: amount.currency_code,
    chargeRef: capture?.id ?? null,
    country: payer?.address?.country_code ?? null,
    refunds: (unit.payments?.refunds ?? []).map((seen) => ({
      ref: seen.id,
      refundId: seen.custom_id ?? null,
      amount: cents(seen.amount),
      status: REFUND_ENDINGS[seen.status] ?? 'pending',
    })),
  };
}

/** A buyer who wins is paid by a reversal or by the seller's refund, which must not count twice. */
export function toDispute(
  seen: z.output<typeof dispute>,
  { purchase_units: [unit] }: Order,
): SeenDispute {
  const known = {
    ref: seen.dispute_id,
    reason: seen.reason,
    amount: cents(seen.dispute_amount),
    dueAt: seen.seller_response_due_date ?? null,
  };
  const outcome = seen.dispute_outcome;
  if (seen.status !== 'RESOLVED') return { ...known, status: 'open', chargedBack: 0 };
  if (!outcome || !BUYER_WINS.includes(outcome.outcome_code))
    return { ...known, status: 'won', chargedBack: 0 };

  const awarded = cents(outcome.amount_refunded ?? seen.dispute_amount);
  const refunds = (unit.payments?.refunds ?? []).filter(
    ({ status }) => REFUND_ENDINGS[status] !== 'failed',
  );
  const left = cents(unit.amount) - sumCents(refunds.map(({ amount }) => cents(amount)));
  const wasRefunded = refunds.some(
    ({ amount, create_time }) =>
      cents(amount) === awarded && Date.parse(create_time) > Date.parse(seen.create_time),
  );
  const chargedBack = wasRefunded ? 0 : Math.min(awarded, left);
  return { ...known, status: chargedBack === left ? 'lost' : 'settled', chargedBack };
}

/** Money that left a capture with no refund or dispute to account for it was reversed by PayPal. */
export function withReversal(disputes: SeenDispute[], found: Order): SeenDispute[] {
  const capture = found.purchase_units[0].payments?.captures?.at(-1);
  if (capture?.status !== 'REFUNDED') return disputes;
  const refunds = (toReport(found).refunds ?? []).filter(({ status }) => status !== 'failed');
  const explained = [
    ...refunds.map(({ amount }) => amount),
    ...disputes.map(({ chargedBack }) => chargedBack),
  ];
  const amount = cents(capture.amount) - sumCents(explained);
  if (amount <= 0) return disputes;
  const reversal = {
    ref: `reversal of ${capture.id}`,
    reason: 'REVERSED',
    amount,
    chargedBack: amount,
  };
  return [...disputes, { ...reversal, status: 'lost', dueAt: null }];
}
