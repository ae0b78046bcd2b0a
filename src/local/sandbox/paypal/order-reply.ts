import { requireCapture, type Merchant, type Order } from './merchant.ts';
import { captureSummary, refundReply } from './payment-replies.ts';
import {
  APPROVE_PATH,
  link,
  PAYEE,
  PAYER_ID,
  timestamp,
  type Link,
  type Resource,
} from './wire.ts';

function nextSteps(merchant: Merchant, { id, status }: Order): Link[] {
  const approval = `${APPROVE_PATH}?token=${id}`;
  const capture = link(merchant, 'capture', `/v2/checkout/orders/${id}/capture`, 'POST');
  if (status === 'PAYER_ACTION_REQUIRED') return [link(merchant, 'payer-action', approval)];
  if (status === 'CREATED') return [link(merchant, 'approve', approval), capture];
  return status === 'APPROVED' ? [capture] : [];
}

function paymentsOf(merchant: Merchant, captureId: string): object {
  const capture = requireCapture(merchant, captureId);
  const refunds = capture.refunds.map((refund) => refundReply(merchant, capture, refund));
  return { captures: [captureSummary(merchant, capture)], ...(refunds.length > 0 && { refunds }) };
}

function buyerOf({ email }: Order): object {
  const buyer = {
    email_address: email,
    name: { given_name: 'Sandbox', surname: 'Buyer' },
    address: { country_code: 'US' },
  };
  return {
    payer: { ...buyer, payer_id: PAYER_ID },
    payment_source: { paypal: { ...buyer, account_id: PAYER_ID } },
  };
}

export function orderReply(merchant: Merchant, order: Order): Resource {
  const { id, status, unit, captureId } = order;
  const payments = captureId === null ? undefined : paymentsOf(merchant, captureId);
  return {
    id,
    intent: 'CAPTURE',
    status,
    ...(status === 'PAYER_ACTION_REQUIRED' && { payment_source: { paypal: {} } }),
    ...(order.funding !== null && buyerOf(order)),
    purchase_units: [{ reference_id: 'default', ...unit, payee: PAYEE, payments }],
    create_time: timestamp(order.created),
    links: [link(merchant, 'self', `/v2/checkout/orders/${id}`), ...nextSteps(merchant, order)],
  };
}
