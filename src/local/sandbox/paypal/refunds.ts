import * as z from 'zod/mini';
import { Refusal, takeRefundPlan, type Result } from '../books.ts';
import { nowInSeconds } from '../clock.ts';
import { resolveByRefund } from './disputes.ts';
import { unprocessable } from './errors.ts';
import {
  newId,
  requireOrder,
  requireRefund,
  type Capture,
  type Merchant,
  type Refund,
} from './merchant.ts';
import { checkAboveZero, checkedAmount, money, type Money } from './money.ts';
import { text } from './params.ts';
import { refundReply, returnedOf } from './payment-replies.ts';
import { announce } from './webhooks.ts';

const REFUNDABLE_SECONDS = 180 * 24 * 60 * 60;

const EVENTS = {
  succeeded: 'PAYMENT.CAPTURE.REFUNDED',
  pending: 'PAYMENT.REFUND.PENDING',
  failed: 'PAYMENT.REFUND.FAILED',
} as const;

export const refundParams = z.strictObject({
  amount: z.optional(money),
  custom_id: z.optional(text(127)),
  invoice_id: z.optional(text(127)),
  note_to_payer: z.optional(text(255)),
});

function checkRefundable(capture: Capture, left: number): void {
  const { status, dispute, created } = capture;
  if (status === 'pending')
    throw unprocessable('PENDING_CAPTURE', 'A pending capture cannot be refunded.');
  if (status === 'failed')
    throw unprocessable('REFUND_NOT_ALLOWED', 'A declined capture cannot be refunded.');
  if (dispute?.status === 'chargeback') {
    throw unprocessable(
      'REFUND_NOT_PERMITTED_DUE_TO_CHARGEBACK',
      'This capture has an open chargeback.',
    );
  }
  if (left === 0)
    throw unprocessable('CAPTURE_FULLY_REFUNDED', 'This capture has been refunded in full.');
  if (nowInSeconds() - created > REFUNDABLE_SECONDS) {
    throw unprocessable('REFUND_TIME_LIMIT_EXCEEDED', 'A capture can be refunded for 180 days.');
  }
}

function checkedRefundAmount(asked: Money, currency: string, left: number): number {
  if (asked.currency_code !== currency) {
    throw unprocessable(
      'REFUND_CAPTURE_CURRENCY_MISMATCH',
      `The capture is in ${currency}.`,
      '/amount',
    );
  }
  const amount = checkedAmount(asked, currency, '/amount');
  checkAboveZero(amount, '/amount');
  if (amount > left) {
    throw unprocessable(
      'REFUND_AMOUNT_EXCEEDED',
      'The refund is greater than what is left of the capture.',
      '/amount',
    );
  }
  return amount;
}

function saveAndAnnounce(merchant: Merchant, before: Capture, refund: Refund): Capture {
  const index = before.refunds.findIndex(({ id }) => id === refund.id);
  const refunds = index < 0 ? [...before.refunds, refund] : before.refunds.with(index, refund);
  const capture = { ...before, refunds, updated: refund.updated };
  merchant.captures.put(capture.id, capture);
  announce(merchant, EVENTS[refund.status], refund.id, refundReply(merchant, capture, refund));
  return capture;
}

export function refundCapture(
  merchant: Merchant,
  capture: Capture,
  params: z.infer<typeof refundParams>,
): Refund {
  const { amount: asked, ...notes } = params;
  const { total, currency } = requireOrder(merchant, capture.orderId).bill;
  const left = total - returnedOf(capture);
  checkRefundable(capture, left);
  const amount = asked ? checkedRefundAmount(asked, currency, left) : left;

  const now = nowInSeconds();
  const status = takeRefundPlan(merchant.journal, capture.id);
  const refund = { id: newId(), created: now, updated: now, amount, status, notes };
  const refunded = saveAndAnnounce(merchant, capture, refund);
  if (returnedOf(refunded) === total) resolveByRefund(merchant, refunded, amount);
  return refund;
}

export function endRefund(merchant: Merchant, id: string, status: Result): void {
  const [capture, refund] = requireRefund(merchant, id);
  if (refund.status !== 'pending') throw new Refusal(`This refund has ${refund.status} already.`);
  saveAndAnnounce(merchant, capture, { ...refund, status, updated: nowInSeconds() });
}
