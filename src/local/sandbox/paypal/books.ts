import type { BookedPayment, Books } from '../books.ts';
import { closeDispute, openDispute } from './disputes.ts';
import { requireCapture, requireOrder, type Capture, type Merchant } from './merchant.ts';
import { toMoney } from './money.ts';
import { catchUp, endPendingCapture } from './orders.ts';
import { endRefund, refundCapture } from './refunds.ts';

function booked(merchant: Merchant, capture: Capture): BookedPayment {
  const { id, orderId, created, status, refunds, dispute } = capture;
  const { bill, unit } = requireOrder(merchant, orderId);
  return {
    provider: 'paypal',
    id,
    checkoutId: orderId,
    description: unit.items?.map(({ name }) => name).join(', ') ?? unit.description ?? '',
    created,
    currency: bill.currency,
    amount: bill.total,
    status,
    refunds: refunds.map(({ id, amount, status }) => ({ id, amount, status })),
    dispute: dispute && { id: dispute.id, amount: dispute.amount, status: dispute.status },
    chargedBack: dispute?.reversal?.amount ?? 0,
  };
}

export function paypalBooks(merchant: Merchant): Books {
  return {
    payments() {
      catchUp(merchant);
      return merchant.captures.all().map((capture) => booked(merchant, capture));
    },
    endPayment: (id, result) => endPendingCapture(merchant, requireCapture(merchant, id), result),
    refund(id, amount) {
      const capture = requireCapture(merchant, id);
      const { currency } = requireOrder(merchant, capture.orderId).bill;
      refundCapture(
        merchant,
        capture,
        amount === undefined ? {} : { amount: toMoney(amount, currency) },
      );
    },
    endRefund: (id, result) => endRefund(merchant, id, result),
    openDispute: (id, claim) => openDispute(merchant, requireCapture(merchant, id), claim),
    closeDispute: (id, verdict, amount) => closeDispute(merchant, id, verdict, amount),
  };
}
