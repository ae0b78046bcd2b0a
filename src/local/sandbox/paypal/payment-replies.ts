import { sumOf } from '../books.ts';
import { requireOrder, type Capture, type Merchant, type Refund } from './merchant.ts';
import { toMoney } from './money.ts';
import { link, PAYEE, timestamp, type Resource } from './wire.ts';

const REFUND_STATUSES = { succeeded: 'COMPLETED', pending: 'PENDING', failed: 'FAILED' };
const FEE = { rate: 0.0349, fixed: 49 };

/** What has gone back to the buyer or is on its way, by refund or by reversal. */
export function returnedOf({ refunds, dispute }: Capture): number {
  const returns = dispute?.reversal ? [...refunds, dispute.reversal] : refunds;
  return sumOf(returns.filter(({ status }) => status !== 'failed'));
}

function captureStatus(capture: Capture, total: number): string {
  if (capture.status === 'pending') return 'PENDING';
  if (capture.status === 'failed') return 'DECLINED';
  const returned = returnedOf(capture);
  if (returned === 0) return 'COMPLETED';
  return returned < total ? 'PARTIALLY_REFUNDED' : 'REFUNDED';
}

/** A capture as it appears inside its order. */
export function captureSummary(merchant: Merchant, capture: Capture): Resource {
  const { bill, unit, context } = requireOrder(merchant, capture.orderId);
  const { total, currency } = bill;
  const fee = Math.min(total, Math.round(total * FEE.rate) + FEE.fixed);
  const takesChecks = context.payment_method_preference !== 'IMMEDIATE_PAYMENT_REQUIRED';
  const path = `/v2/payments/captures/${capture.id}`;
  return {
    id: capture.id,
    status: captureStatus(capture, total),
    ...(capture.status === 'pending' && {
      status_details: { reason: takesChecks ? 'ECHECK' : 'PENDING_REVIEW' },
    }),
    amount: toMoney(total, currency),
    final_capture: true,
    seller_protection: { status: 'NOT_ELIGIBLE' },
    ...(capture.status === 'paid' && {
      seller_receivable_breakdown: {
        gross_amount: toMoney(total, currency),
        paypal_fee: toMoney(fee, currency),
        net_amount: toMoney(total - fee, currency),
      },
    }),
    invoice_id: unit.invoice_id,
    custom_id: unit.custom_id,
    create_time: timestamp(capture.created),
    update_time: timestamp(capture.updated),
    links: [
      link(merchant, 'self', path),
      link(merchant, 'refund', `${path}/refund`, 'POST'),
      link(merchant, 'up', `/v2/checkout/orders/${capture.orderId}`),
    ],
  };
}

export function captureReply(merchant: Merchant, capture: Capture): Resource {
  const supplementary_data = { related_ids: { order_id: capture.orderId } };
  return { ...captureSummary(merchant, capture), supplementary_data, payee: PAYEE };
}

export function refundReply(merchant: Merchant, capture: Capture, refund: Refund): Resource {
  const { currency } = requireOrder(merchant, capture.orderId).bill;
  const amount = toMoney(refund.amount, currency);
  return {
    id: refund.id,
    status: REFUND_STATUSES[refund.status],
    ...(refund.status === 'pending' && { status_details: { reason: 'ECHECK' } }),
    amount,
    ...refund.notes,
    seller_payable_breakdown: {
      gross_amount: amount,
      paypal_fee: toMoney(0, currency),
      net_amount: amount,
      total_refunded_amount: toMoney(returnedOf(capture), currency),
    },
    create_time: timestamp(refund.created),
    update_time: timestamp(refund.updated),
    links: [
      link(merchant, 'self', `/v2/payments/refunds/${refund.id}`),
      link(merchant, 'up', `/v2/payments/captures/${capture.id}`),
    ],
  };
}
