import type { Result } from '../books.ts';
import { DELAYED_PAYMENT_SECONDS, nowInSeconds } from '../clock.ts';
import { PayPalRefusal, unprocessable } from './errors.ts';
import {
  newId,
  requireOrder,
  type Capture,
  type Funding,
  type Merchant,
  type Order,
} from './merchant.ts';
import type { CreateOrderParams } from './order-params.ts';
import { orderReply } from './order-reply.ts';
import { checkedBill } from './order-rules.ts';
import { captureReply } from './payment-replies.ts';
import { announce, type EventType } from './webhooks.ts';

/** The shortest of the lifetimes that PayPal documents. */
const LIFE_SECONDS = 3 * 60 * 60;

const CAPTURES = {
  good: { status: 'paid', event: 'PAYMENT.CAPTURE.COMPLETED' },
  slow: { status: 'pending', event: 'PAYMENT.CAPTURE.PENDING' },
  denied: { status: 'failed', event: 'PAYMENT.CAPTURE.DECLINED' },
} as const;

export function createOrder(merchant: Merchant, params: CreateOrderParams): Order {
  const wallet = params.payment_source?.paypal;
  const context = wallet?.experience_context ?? params.application_context;
  if (!context) {
    const field = '/payment_source/paypal/experience_context';
    throw new PayPalRefusal(
      400,
      'MISSING_REQUIRED_PARAMETER',
      'The buyer needs a way back to the store.',
      field,
    );
  }
  const [unit] = params.purchase_units;
  const order: Order = {
    id: newId(),
    created: nowInSeconds(),
    status: wallet ? 'PAYER_ACTION_REQUIRED' : 'CREATED',
    unit,
    context,
    bill: checkedBill(unit),
    email: wallet?.email_address ?? 'sandbox-buyer@example.com',
    funding: null,
    captureId: null,
  };
  merchant.orders.put(order.id, order);
  return order;
}

/** A buyer may approve again, with another way to pay, until the order is captured. */
export function approve(merchant: Merchant, order: Order, funding: Funding): void {
  const approved: Order = { ...order, status: 'APPROVED', funding };
  merchant.orders.put(order.id, approved);
  announce(merchant, 'CHECKOUT.ORDER.APPROVED', order.id, orderReply(merchant, approved));
}

function saveAndAnnounce(merchant: Merchant, capture: Capture, type: EventType): void {
  merchant.captures.put(capture.id, capture);
  announce(merchant, type, capture.id, captureReply(merchant, capture));
}

function invoiceIsTaken(merchant: Merchant, { unit }: Order): boolean {
  const usesIt = ({ orderId, status }: Capture): boolean =>
    status !== 'failed' && requireOrder(merchant, orderId).unit.invoice_id === unit.invoice_id;
  return unit.invoice_id !== undefined && merchant.captures.all().some(usesIt);
}

export function captureOrder(merchant: Merchant, order: Order): void {
  const { funding } = order;
  if (order.captureId !== null)
    throw unprocessable('ORDER_ALREADY_CAPTURED', 'An order is captured only once.');
  if (funding === null)
    throw unprocessable('ORDER_NOT_APPROVED', 'The buyer has not approved this order.');
  if (funding === 'declined') {
    throw unprocessable(
      'INSTRUMENT_DECLINED',
      'The bank declined; the buyer can choose another way to pay.',
    );
  }
  if (invoiceIsTaken(merchant, order)) {
    throw unprocessable('DUPLICATE_INVOICE_ID', 'Another payment has this invoice_id.');
  }
  const { status, event } = CAPTURES[funding];
  const now = nowInSeconds();
  const id = newId();
  merchant.orders.put(order.id, { ...order, status: 'COMPLETED', captureId: id });
  saveAndAnnounce(
    merchant,
    { id, orderId: order.id, created: now, updated: now, status, refunds: [], dispute: null },
    event,
  );
}

export function endPendingCapture(merchant: Merchant, capture: Capture, result: Result): void {
  const ended = { ...capture, updated: nowInSeconds() };
  if (result === 'succeeded')
    saveAndAnnounce(merchant, { ...ended, status: 'paid' }, 'PAYMENT.CAPTURE.COMPLETED');
  else saveAndAnnounce(merchant, { ...ended, status: 'failed' }, 'PAYMENT.CAPTURE.DENIED');
}

export function lapse(merchant: Merchant, order: Order): void {
  if (order.captureId !== null)
    throw unprocessable('ORDER_ALREADY_CAPTURED', 'A captured order does not lapse.');
  merchant.orders.put(order.id, { ...order, status: 'lapsed' });
  if (order.status !== 'APPROVED') return;
  const { reference_id = 'default', custom_id, invoice_id } = order.unit;
  const resource = {
    order_id: order.id,
    purchase_units: [{ reference_id, custom_id, invoice_id }],
  };
  announce(merchant, 'CHECKOUT.PAYMENT-APPROVAL.REVERSED', order.id, resource);
}

/** Lapses the orders and clears the pending captures whose time has come. */
export function catchUp(merchant: Merchant): void {
  const now = nowInSeconds();
  merchant.journal.transaction(() => {
    for (const order of merchant.orders.all()) {
      const open = order.captureId === null && order.status !== 'lapsed';
      if (open && order.created + LIFE_SECONDS <= now) lapse(merchant, order);
    }
    for (const capture of merchant.captures.all()) {
      const due = capture.created + DELAYED_PAYMENT_SECONDS <= now;
      if (capture.status === 'pending' && due) endPendingCapture(merchant, capture, 'succeeded');
    }
  });
}
