import type Stripe from 'stripe';
import {
  Refusal,
  type BookedDispute,
  type BookedPayment,
  type BookedRefund,
  type Books,
} from '../books.ts';
import { checkoutOfIntent, idOf, requireIntent, type Account } from './account.ts';
import { closeDispute, isInquiry, openDispute } from './disputes.ts';
import { chargeOf } from './payments.ts';
import { createRefund, endRefund } from './refunds.ts';
import { catchUp, endDelayedPayment } from './session-lifecycle.ts';

const PAYMENT_STATUSES: Partial<Record<string, BookedPayment['status']>> = {
  succeeded: 'paid',
  processing: 'pending',
};
const DISPUTE_ENDINGS: Partial<Record<string, BookedDispute['status']>> = {
  won: 'won',
  warning_closed: 'won',
  lost: 'lost',
};

function bookedRefund({ id, amount, status }: Stripe.Refund): BookedRefund {
  return {
    id,
    amount,
    status: status === 'succeeded' ? 'succeeded' : status === 'pending' ? 'pending' : 'failed',
  };
}

function bookedDispute(dispute: Stripe.Dispute): BookedDispute {
  const status = DISPUTE_ENDINGS[dispute.status] ?? (isInquiry(dispute) ? 'inquiry' : 'chargeback');
  return { id: dispute.id, amount: dispute.amount, status };
}

function payments(account: Account): BookedPayment[] {
  catchUp(account);
  const checkouts = new Map(account.checkouts.all().map((row) => [row.intentId, row]));
  const refunds = Map.groupBy(account.refunds.all(), (row) => idOf(row.payment_intent));
  const disputes = new Map(account.disputes.all().map((row) => [idOf(row.payment_intent), row]));

  const charged = account.intents.all().filter((intent) => intent.latest_charge !== null);
  return charged.map(({ id, created, currency, amount, status, description }) => {
    const checkout = checkouts.get(id);
    const dispute = disputes.get(id);
    return {
      provider: 'stripe',
      id,
      checkoutId: checkout?.session.id ?? null,
      description: checkout?.lines.map(({ name }) => name).join(', ') ?? description ?? '',
      created,
      currency: currency.toUpperCase(),
      amount,
      status: PAYMENT_STATUSES[status] ?? 'failed',
      refunds: refunds.get(id)?.map(bookedRefund) ?? [],
      dispute: dispute ? bookedDispute(dispute) : null,
      chargedBack: dispute?.status === 'lost' ? dispute.amount : 0,
    };
  });
}

export function stripeBooks(account: Account): Books {
  return {
    payments: () => payments(account),
    endPayment: (id, result) => endDelayedPayment(account, checkoutOfIntent(account, id), result),
    refund: (id, amount) => createRefund(account, { payment_intent: id, amount }),
    endRefund: (id, result) => endRefund(account, id, result),
    openDispute: (id, claim) =>
      openDispute(account, chargeOf(account, requireIntent(account, id)), claim),
    closeDispute(id, verdict, amount) {
      if (amount !== undefined) throw new Refusal('A card dispute is won or lost whole.');
      closeDispute(account, id, verdict);
    },
  };
}
