import {
  CheckoutPaymentIntent,
  OrdersController,
  PaymentsController,
  type Order,
  type PurchaseUnitRequest,
} from '@paypal/paypal-server-sdk';
import { setUp } from './harness.ts';
import { connectToPayPal } from './paypal-client.ts';

export const prefer = 'return=representation';
export const usd = (value: string) => ({ currencyCode: 'USD', value });
export const WAY_BACK = {
  returnUrl: 'http://localhost/success?from=paypal',
  cancelUrl: 'http://localhost/cancel',
};

export function orderBody(unit: Partial<PurchaseUnitRequest> = {}) {
  return {
    intent: CheckoutPaymentIntent.Capture,
    purchaseUnits: [{ amount: usd('19.99'), customId: 'order-1', ...unit }],
    paymentSource: { paypal: { experienceContext: WAY_BACK } },
  };
}

export function approvalUrl({ links = [] }: Order) {
  return String(links.find(({ rel }) => rel === 'payer-action' || rel === 'approve')?.href);
}

export function approve(order: Order, outcome = 'pay') {
  const body = new URLSearchParams({ outcome });
  return fetch(approvalUrl(order), { method: 'POST', body, redirect: 'manual' });
}

export function refusal(statusCode: number, issue: string) {
  return { statusCode, result: { details: [{ issue }] } };
}

export async function setUpPayPal() {
  const base = await setUp();
  const client = connectToPayPal(base.sandbox.env);
  const orders = new OrdersController(client);
  const payments = new PaymentsController(client);

  async function create(unit?: Partial<PurchaseUnitRequest>) {
    const { result } = await orders.createOrder({ body: orderBody(unit) });
    return { ...result, id: String(result.id) };
  }

  async function capture(id: string) {
    const { result } = await orders.captureOrder({ id, prefer });
    const made = result.purchaseUnits?.[0]?.payments?.captures?.[0];
    return { order: result, capture: made, captureId: String(made?.id) };
  }

  async function buy(outcome?: string) {
    const order = await create();
    await approve(order, outcome);
    return { orderId: order.id, ...(await capture(order.id)) };
  }

  /** The resources of the events of one type that have arrived. */
  const received = (type: string) =>
    base.endpoint
      .from('paypal')
      .map(({ body }) => JSON.parse(body) as { event_type: string; resource: object })
      .filter(({ event_type }) => event_type === type)
      .map(({ resource }) => resource);

  const statusOf = async (captureId: string) =>
    (await payments.getCapturedPayment({ captureId })).result.status;

  return { ...base, client, orders, payments, create, capture, buy, received, statusOf };
}
