import {
  planNextRefund,
  Refusal,
  sumOf,
  type BookedPayment,
  type Books,
  type DisputeClaim,
  type RefundStatus,
  type Result,
  type Verdict,
} from './books.ts';
import type { ProviderContext } from './provider.ts';

export interface Payment extends BookedPayment {
  /** The refunds that have succeeded. */
  refunded: number;
  /** What the seller is left with, fees aside. An undecided dispute takes nothing from it. */
  kept: number;
}

/**
 * Both providers' books behind one desk. A payment is named by its `id` or its `checkoutId`.
 * Each change resolves once its webhooks, if they are sent, have had their first attempt.
 */
export interface BackOffice {
  /** Oldest first. */
  payments(): Promise<Payment[]>;
  payment(id: string): Promise<Payment>;
  /** Ends a delayed card payment or a pending capture. */
  endPayment(id: string, result: Result): Promise<Payment>;
  /** Refunds as a seller does in the provider's dashboard; by default, all that is left. */
  refund(id: string, amount?: number): Promise<Payment>;
  /** Decides how the payment's next refund starts, whether the API or the dashboard makes it. */
  planNextRefund(id: string, status: RefundStatus): Promise<Payment>;
  /** Ends a pending refund. At Stripe, one that has succeeded can still fail. */
  endRefund(refundId: string, result: Result): Promise<Payment>;
  /** By default, a chargeback of all that has not been refunded. */
  openDispute(id: string, claim?: Partial<DisputeClaim>): Promise<Payment>;
  /** A lost dispute can still be won. At PayPal, the buyer can win a smaller `amount`. */
  closeDispute(id: string, verdict: Verdict, amount?: number): Promise<Payment>;
}

function withTotals(payment: BookedPayment): Payment {
  const refunded = sumOf(payment.refunds.filter(({ status }) => status === 'succeeded'));
  const kept = payment.status === 'paid' ? payment.amount - refunded - payment.chargedBack : 0;
  return { ...payment, refunded, kept };
}

export function unrefunded({ amount, refunds }: BookedPayment): number {
  return amount - sumOf(refunds.filter(({ status }) => status !== 'failed'));
}

function checkedClaim(payment: Payment, claim: Partial<DisputeClaim> = {}): DisputeClaim {
  const { amount = unrefunded(payment), inquiry = false } = claim;
  if (payment.status !== 'paid') throw new Refusal('Only a paid payment can be disputed.');
  if (payment.dispute) throw new Refusal('This payment has been disputed already.');
  if (amount === 0 || amount > unrefunded(payment)) {
    throw new Refusal('A dispute can claim only what has not been refunded.');
  }
  return { amount, inquiry };
}

function closableDisputeId({ dispute }: Payment, verdict: Verdict, amount?: number): string {
  if (!dispute) throw new Refusal('This payment has no dispute.');
  if (dispute.status === 'won' || dispute.status === verdict) {
    throw new Refusal(`This dispute is ${dispute.status} already.`);
  }
  if (amount !== undefined && (verdict === 'won' || amount > dispute.amount)) {
    throw new Refusal('An amount goes with a lost dispute, and is at most what was claimed.');
  }
  return dispute.id;
}

export function openBackOffice(
  { journal, webhooks }: ProviderContext,
  providers: Record<Payment['provider'], Books>,
): BackOffice {
  const all = (): Payment[] =>
    Object.values(providers)
      .flatMap((books) => books.payments())
      .map(withTotals)
      .sort((a, b) => a.created - b.created);

  function find(id: string): Payment {
    const found = all().find(
      (payment) =>
        payment.id === id ||
        payment.checkoutId === id ||
        payment.refunds.some((refund) => refund.id === id),
    );
    if (!found) throw new Refusal(`No payment has been made under the id ${id}.`);
    return found;
  }

  async function change(
    id: string,
    work: (books: Books, payment: Payment) => unknown,
  ): Promise<Payment> {
    const payment = find(id);
    await webhooks.announcing(() => work(providers[payment.provider], payment));
    return find(id);
  }

  return {
    payments: () => Promise.resolve(all()),
    payment: (id) => Promise.resolve(id).then(find),
    endPayment: (id, result) =>
      change(id, (books, payment) => {
        if (payment.status !== 'pending') throw new Refusal('This payment is not pending.');
        books.endPayment(payment.id, result);
      }),
    refund: (id, amount) => change(id, (books, payment) => books.refund(payment.id, amount)),
    planNextRefund: (id, status) =>
      change(id, (_books, payment) => planNextRefund(journal, payment.id, status)),
    endRefund: (id, result) => change(id, (books) => books.endRefund(id, result)),
    openDispute: (id, claim) =>
      change(id, (books, payment) => books.openDispute(payment.id, checkedClaim(payment, claim))),
    closeDispute: (id, verdict, amount) =>
      change(id, (books, payment) =>
        books.closeDispute(closableDisputeId(payment, verdict, amount), verdict, amount),
      ),
  };
}
