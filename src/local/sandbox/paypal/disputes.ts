import type { DisputeClaim, Verdict } from '../books.ts';
import { nowInSeconds } from '../clock.ts';
import { disputeReply } from './dispute-replies.ts';
import {
  newId,
  requireDispute,
  requireOrder,
  type Capture,
  type Dispute,
  type Merchant,
  type Refund,
} from './merchant.ts';
import { refundReply, returnedOf } from './payment-replies.ts';
import { announce, type EventType } from './webhooks.ts';

function saveAndAnnounce(
  merchant: Merchant,
  before: Capture,
  changed: Dispute,
  ...types: EventType[]
): Capture {
  const dispute = { ...changed, updated: nowInSeconds() };
  const capture = { ...before, dispute, updated: dispute.updated };
  merchant.captures.put(capture.id, capture);
  for (const type of types)
    announce(merchant, type, dispute.id, disputeReply(merchant, capture, dispute));
  return capture;
}

function resolve(merchant: Merchant, capture: Capture, dispute: Dispute): Capture {
  return saveAndAnnounce(
    merchant,
    capture,
    dispute,
    'CUSTOMER.DISPUTE.UPDATED',
    'CUSTOMER.DISPUTE.RESOLVED',
  );
}

export function openDispute(merchant: Merchant, capture: Capture, claim: DisputeClaim): void {
  const now = nowInSeconds();
  const dispute: Dispute = {
    id: `PP-D-${newId()}`,
    amount: claim.amount,
    status: claim.inquiry ? 'inquiry' : 'chargeback',
    stage: claim.inquiry ? 'INQUIRY' : 'CHARGEBACK',
    created: now,
    updated: now,
    awarded: 0,
    reversal: null,
  };
  saveAndAnnounce(merchant, capture, dispute, 'CUSTOMER.DISPUTE.CREATED');
}

/** Refunding all that is left ends an inquiry in the buyer's favour, and takes nothing more. */
export function resolveByRefund(merchant: Merchant, capture: Capture, awarded: number): void {
  const { dispute } = capture;
  if (dispute?.status === 'inquiry')
    resolve(merchant, capture, { ...dispute, status: 'lost', awarded });
}

export function closeDispute(
  merchant: Merchant,
  id: string,
  verdict: Verdict,
  amount?: number,
): void {
  const [capture, dispute] = requireDispute(merchant, id);
  if (verdict === 'won') {
    resolve(merchant, capture, { ...dispute, status: 'won', awarded: 0, reversal: null });
    return;
  }
  const left = requireOrder(merchant, capture.orderId).bill.total - returnedOf(capture);
  const awarded = Math.min(amount ?? dispute.amount, left);
  const now = nowInSeconds();
  const reversal: Refund = {
    id: newId(),
    created: now,
    updated: now,
    amount: awarded,
    status: 'succeeded',
    notes: {},
  };
  const reversed = resolve(merchant, capture, { ...dispute, status: 'lost', awarded, reversal });
  announce(
    merchant,
    'PAYMENT.CAPTURE.REVERSED',
    reversal.id,
    refundReply(merchant, reversed, reversal),
  );
}
