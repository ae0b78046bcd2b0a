import type Stripe from 'stripe';
import type { DisputeClaim, Verdict } from '../books.ts';
import { nowInSeconds } from '../clock.ts';
import { idOf, newId, required, type Account } from './account.ts';
import { announce } from './events.ts';
import { NO_EVIDENCE } from './evidence.ts';

const SECONDS_TO_RESPOND = 7 * 24 * 60 * 60;

export function disputeOf(account: Account, charge: Stripe.Charge): Stripe.Dispute | undefined {
  return account.disputes.all().find((dispute) => dispute.charge === charge.id);
}

export function isInquiry({ status }: Stripe.Dispute): boolean {
  return status === 'warning_needs_response' || status === 'warning_under_review';
}

export function openDispute(account: Account, charge: Stripe.Charge, claim: DisputeClaim): void {
  const created = nowInSeconds();
  const dispute: Stripe.Dispute = {
    id: newId('du'),
    object: 'dispute',
    amount: claim.amount,
    balance_transactions: [],
    charge: charge.id,
    created,
    currency: charge.currency,
    enhanced_eligibility_types: [],
    evidence: NO_EVIDENCE,
    evidence_details: {
      due_by: created + SECONDS_TO_RESPOND,
      enhanced_eligibility: {},
      has_evidence: false,
      past_due: false,
      submission_count: 0,
      submission_method: 'not_submitted',
    },
    intended_submission_method: null,
    is_charge_refundable: claim.inquiry,
    livemode: false,
    metadata: {},
    payment_intent: charge.payment_intent,
    reason: 'fraudulent',
    status: claim.inquiry ? 'warning_needs_response' : 'needs_response',
  };
  account.charges.put(charge.id, { ...charge, disputed: true });
  account.disputes.put(dispute.id, dispute);
  announce(account, 'charge.dispute.created', dispute);
  if (!claim.inquiry) announce(account, 'charge.dispute.funds_withdrawn', dispute);
}

/** An inquiry that is lost has become a chargeback on the way, for what was not refunded meanwhile. */
export function closeDispute(account: Account, id: string, verdict: Verdict): Stripe.Dispute {
  const before = required(account.disputes, 'dispute', id);
  const charge = required(account.charges, 'charge', idOf(before.charge));
  const inquiry = isInquiry(before);
  const won = verdict === 'won';
  const dispute: Stripe.Dispute = {
    ...before,
    amount: won ? before.amount : Math.min(before.amount, charge.amount - charge.amount_refunded),
    status: inquiry && won ? 'warning_closed' : verdict,
    is_charge_refundable: won,
  };
  account.disputes.put(id, dispute);
  if (inquiry && !won) announce(account, 'charge.dispute.funds_withdrawn', dispute);
  announce(account, 'charge.dispute.closed', dispute);
  if (!inquiry && won) announce(account, 'charge.dispute.funds_reinstated', dispute);
  return dispute;
}
