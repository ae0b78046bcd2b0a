import * as z from 'zod/mini';
import { requireOrder, type Capture, type Dispute, type Merchant } from './merchant.ts';
import { toMoney } from './money.ts';
import { link, timestamp } from './wire.ts';

export const DISPUTES_PATH = '/v1/customer/disputes';

const SECONDS_TO_RESPOND = 10 * 24 * 60 * 60;

function summary(merchant: Merchant, capture: Capture, dispute: Dispute): object {
  const { currency } = requireOrder(merchant, capture.orderId).bill;
  const resolved = dispute.status === 'won' || dispute.status === 'lost';
  return {
    dispute_id: dispute.id,
    create_time: timestamp(dispute.created),
    update_time: timestamp(dispute.updated),
    reason: 'MERCHANDISE_OR_SERVICE_NOT_RECEIVED',
    status: resolved ? 'RESOLVED' : 'WAITING_FOR_SELLER_RESPONSE',
    dispute_amount: toMoney(dispute.amount, currency),
    dispute_life_cycle_stage: dispute.stage,
    dispute_channel: dispute.stage === 'INQUIRY' ? 'INTERNAL' : 'EXTERNAL',
    seller_response_due_date: resolved
      ? undefined
      : timestamp(dispute.created + SECONDS_TO_RESPOND),
    links: [link(merchant, 'self', `${DISPUTES_PATH}/${dispute.id}`)],
  };
}

function outcomeOf({ status, awarded }: Dispute, currency: string): object | undefined {
  if (status === 'won') return { outcome_code: 'RESOLVED_SELLER_FAVOUR' };
  if (status !== 'lost') return undefined;
  return { outcome_code: 'RESOLVED_BUYER_FAVOUR', amount_refunded: toMoney(awarded, currency) };
}

export function disputeReply(merchant: Merchant, capture: Capture, dispute: Dispute): object {
  const { bill, unit } = requireOrder(merchant, capture.orderId);
  const transaction = {
    seller_transaction_id: capture.id,
    create_time: timestamp(capture.created),
    gross_amount: toMoney(bill.total, bill.currency),
    invoice_number: unit.invoice_id,
    custom: unit.custom_id,
  };
  return {
    ...summary(merchant, capture, dispute),
    disputed_transactions: [transaction],
    dispute_outcome: outcomeOf(dispute, bill.currency),
  };
}

const time = z.optional(z.iso.datetime({ precision: 3 }));

export const listDisputesParams = z.strictObject({
  disputed_transaction_id: z.optional(z.string()),
  start_time: time,
  update_time_after: time,
  page_size: z.optional(z.string().check(z.regex(/^([1-9]|[1-4]\d|50)$/))),
  next_page_token: z.optional(z.string().check(z.regex(/^\d+$/))),
});

/** Newest first. As at PayPal, an item names neither its transaction nor its outcome. */
export function listDisputes(
  merchant: Merchant,
  params: z.infer<typeof listDisputesParams>,
): object {
  const since = (seconds: number, bound?: string): boolean =>
    !bound || seconds >= Math.floor(Date.parse(bound) / 1000);
  const found = merchant.captures
    .all()
    .filter(({ id }) => id === (params.disputed_transaction_id ?? id))
    .flatMap((capture) => (capture.dispute ? [{ capture, dispute: capture.dispute }] : []))
    .filter(
      ({ dispute }) =>
        since(dispute.created, params.start_time) &&
        since(dispute.updated, params.update_time_after),
    )
    .sort((a, b) => b.dispute.created - a.dispute.created);

  const start = Number(params.next_page_token ?? 0);
  const end = start + Number(params.page_size ?? 10);
  const page = (rel: string, from: number): object => {
    const query = new URLSearchParams({ ...params, next_page_token: String(from) });
    return link(merchant, rel, `${DISPUTES_PATH}?${query.toString()}`);
  };
  return {
    items: found
      .slice(start, end)
      .map(({ capture, dispute }) => summary(merchant, capture, dispute)),
    links: [page('self', start), ...(end < found.length ? [page('next', end)] : [])],
  };
}
