import type Stripe from 'stripe';
import * as z from 'zod/mini';
import { takeRefundPlan, type Result } from '../books.ts';
import { nowInSeconds } from '../clock.ts';
import { idOf, newId, required, requireIntent, type Account } from './account.ts';
import { closeDispute, disputeOf, isInquiry } from './disputes.ts';
import { StripeRefusal } from './errors.ts';
import { announce } from './events.ts';
import { expandParams, integer, metadata, text, unsimulated } from './params.ts';

export const createRefundParams = z.extend(expandParams, {
  ...unsimulated(
    'currency',
    'customer',
    'instructions_email',
    'origin',
    'refund_application_fee',
    'reverse_transfer',
  ),
  charge: z.optional(text()),
  payment_intent: z.optional(text()),
  amount: z.optional(integer(1)),
  metadata: z.optional(metadata),
  reason: z.optional(z.enum(['duplicate', 'fraudulent', 'requested_by_customer'])),
});

type RefundParams = z.infer<typeof createRefundParams>;

function refundableCharge(account: Account, params: RefundParams): Stripe.Charge {
  const { payment_intent: intentId, charge: chargeId } = params;
  if (Boolean(intentId) === Boolean(chargeId)) {
    throw new StripeRefusal('Pass either payment_intent or charge.');
  }
  const charge = intentId
    ? account.charges.get(idOf(requireIntent(account, intentId).latest_charge))
    : required(account.charges, 'charge', chargeId ?? '');
  if (!charge?.paid) throw new StripeRefusal('There is no successful charge to refund.');
  if (charge.refunded) {
    throw new StripeRefusal(`Charge ${charge.id} has already been refunded.`, {
      code: 'charge_already_refunded',
    });
  }
  if (disputeOf(account, charge)?.is_charge_refundable === false) {
    throw new StripeRefusal(`Charge ${charge.id} has been charged back, and cannot be refunded.`, {
      code: 'charge_disputed',
    });
  }
  return charge;
}

/** A pending refund already counts as refunded; one that fails is taken off again. */
function addToRefunded(account: Account, chargeId: string, amount: number): Stripe.Charge {
  const before = required(account.charges, 'charge', chargeId);
  const amount_refunded = before.amount_refunded + amount;
  const charge = { ...before, amount_refunded, refunded: amount_refunded === before.amount };
  account.charges.put(charge.id, charge);
  return charge;
}

export function endRefund(account: Account, id: string, result: Result): Stripe.Refund {
  const before = required(account.refunds, 'refund', id);
  if (before.status === 'failed' || before.status === result) {
    throw new StripeRefusal(`This refund has ${before.status} already.`);
  }
  const failure_reason = result === 'failed' ? 'expired_or_canceled_card' : undefined;
  const refund = { ...before, status: result, pending_reason: undefined, failure_reason };
  account.refunds.put(id, refund);
  announce(account, 'refund.updated', refund);
  if (result === 'failed') {
    addToRefunded(account, idOf(refund.charge), -refund.amount);
    announce(account, 'refund.failed', refund);
  }
  return refund;
}

export function createRefund(account: Account, params: RefundParams): Stripe.Refund {
  const charge = refundableCharge(account, params);
  const left = charge.amount - charge.amount_refunded;
  const { amount = left } = params;
  if (amount > left) {
    throw new StripeRefusal('The refund is greater than what is left of the charge.', {
      param: 'amount',
    });
  }
  const plan = takeRefundPlan(account.journal, idOf(charge.payment_intent));
  const refund: Stripe.Refund = {
    id: newId('re'),
    object: 'refund',
    amount,
    application: null,
    balance_transaction: null,
    charge: charge.id,
    created: nowInSeconds(),
    currency: charge.currency,
    customer: null,
    customer_account: null,
    metadata: params.metadata ?? {},
    payment_intent: charge.payment_intent,
    payment_method: charge.payment_method,
    reason: params.reason ?? null,
    receipt_number: null,
    source_transfer_reversal: null,
    transfer_reversal: null,
    ...(plan === 'succeeded'
      ? { status: plan }
      : { status: 'pending', pending_reason: 'processing' }),
  };
  account.refunds.put(refund.id, refund);
  announce(account, 'refund.created', refund);
  if (plan === 'failed') {
    addToRefunded(account, charge.id, amount);
    return endRefund(account, refund.id, plan);
  }
  announce(account, 'charge.refunded', addToRefunded(account, charge.id, amount));

  const dispute = disputeOf(account, charge);
  if (dispute && isInquiry(dispute) && amount === left) closeDispute(account, dispute.id, 'won');
  return refund;
}
