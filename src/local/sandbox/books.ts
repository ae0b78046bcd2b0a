import type { Journal } from '#local/shared/journal.ts';

export type Result = 'succeeded' | 'failed';
export type RefundStatus = Result | 'pending';
export type Verdict = 'won' | 'lost';

export interface BookedRefund {
  id: string;
  amount: number;
  status: RefundStatus;
}

export interface BookedDispute {
  id: string;
  amount: number;
  /** An inquiry moves no money and still allows refunds. `won` and `lost` are the seller's view. */
  status: 'inquiry' | 'chargeback' | Verdict;
}

/** A payment as one provider's books have it. Amounts are in minor units. */
export interface BookedPayment {
  provider: 'stripe' | 'paypal';
  /** The PaymentIntent or the capture. */
  id: string;
  /** The Checkout Session or the PayPal order; null for a PaymentIntent made directly. */
  checkoutId: string | null;
  description: string;
  created: number;
  currency: string;
  amount: number;
  status: 'pending' | 'paid' | 'failed';
  refunds: BookedRefund[];
  dispute: BookedDispute | null;
  /** What a lost dispute took back. */
  chargedBack: number;
}

export interface DisputeClaim {
  amount: number;
  inquiry: boolean;
}

/** What a seller, a buyer or a bank can do to a provider's payments without calling its API. */
export interface Books {
  payments(): BookedPayment[];
  endPayment(paymentId: string, result: Result): void;
  /** Without an amount, refunds all that is left. */
  refund(paymentId: string, amount?: number): void;
  endRefund(refundId: string, result: Result): void;
  openDispute(paymentId: string, claim: DisputeClaim): void;
  closeDispute(disputeId: string, verdict: Verdict, amount?: number): void;
}

/** Something that a provider will not do. Each provider words it in its own error format. */
export class Refusal extends Error {}

const NEXT_REFUNDS = 'next-refunds';

export function planNextRefund(journal: Journal, paymentId: string, status: RefundStatus): void {
  journal.table<RefundStatus>(NEXT_REFUNDS).put(paymentId, status);
}

/** How the refund being made turns out: as planned, once, and otherwise well. */
export function takeRefundPlan(journal: Journal, paymentId: string): RefundStatus {
  const status = journal.table<RefundStatus>(NEXT_REFUNDS).get(paymentId) ?? 'succeeded';
  if (status !== 'succeeded') planNextRefund(journal, paymentId, 'succeeded');
  return status;
}

export function sumOf(entries: readonly { amount: number }[]): number {
  return entries.reduce((sum, { amount }) => sum + amount, 0);
}
