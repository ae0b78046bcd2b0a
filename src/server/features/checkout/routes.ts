import type { checkoutEndpoints } from '#domain/checkout/endpoints.ts';
import { toDecimal } from '#domain/money/money.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { readBytes } from '../../platform/http/read-body.ts';
import type { StoredOrder } from '../orders/stored-order.ts';
import { provider } from '../payments/providers.ts';
import { settle } from '../payments/settle.ts';
import { confirmPayment, findOrderByPayment, FREE_PREFIX } from './confirm-payment.ts';
import { placeOrder, resumeOrder } from './place-order.ts';

function payPage({ status, payment }: StoredOrder): { id: string; url: string } {
  if (status !== 'uncompleted' || !payment?.provider_ref || !payment.url) {
    throw new ApiError('order_closed', `This order is ${status}, so there is nothing to pay.`);
  }
  return { id: payment.provider_ref, url: payment.url };
}

export const checkoutHandlers: Handlers<typeof checkoutEndpoints> = {
  async 'POST /stripe-checkout/create-session'({ caller, body, visitor }, services) {
    const order = await placeOrder(services, caller.user, body, visitor.ip);
    const orderId = order.id;
    if (order.payment_method === 'free') {
      return { data: { sessionId: FREE_PREFIX + orderId, orderId }, queued: true };
    }
    const { id, url } = payPage(order);
    return { data: { sessionId: id, url, orderId } };
  },

  async 'POST /stripe-checkout/success'({ caller, body }, services) {
    const order = await confirmPayment(services, caller.user.id, body.sessionId);
    return {
      data: {
        id: order.id,
        status: order.status,
        total: toDecimal(order.total),
        currency: order.currency,
        isFreeOrder: order.payment_method === 'free',
        scriptIds: order.items.map((item) => item.script_id),
      },
      queued: true,
    };
  },

  async 'GET /stripe-checkout/test-session/{transactionId}'({ caller, params }, services) {
    const { id } = await findOrderByPayment(services, caller.user.id, params.transactionId);
    return { data: { session: payPage(await resumeOrder(services, id)) } };
  },

  async 'POST /webhooks/stripe'({ request }, services) {
    const stripe = await provider(services, 'stripe');
    const event = await stripe.readEvent(Buffer.from(await readBytes(request)), request.headers);
    if (event) await settle(services, await stripe.lookUp(event.ref), event);
    return { data: null, queued: true };
  },
};
