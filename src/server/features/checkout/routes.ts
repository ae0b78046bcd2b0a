import type { checkoutEndpoints } from '#domain/checkout/endpoints.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import type { Services } from '../../platform/services.ts';
import { findOwnOrder } from '../orders/purchases.ts';
import { toPurchase } from '../orders/stored-order.ts';
import {
  cancelPayment,
  closeHostedCardPayment,
  confirmPayment,
  findOrderByPayment,
} from './confirm-payment.ts';
import { resumeOrder, type Way } from './open-payment.ts';
import { placeOrder } from './place-order.ts';
import { confirmationReply, sessionReply, wayIn } from './replies.ts';

const HOSTED_CARD: Way = { provider: 'stripe', flow: 'redirect' };
const IN_PAGE_CARD: Way = { provider: 'stripe', flow: 'in_page' };
const PAYPAL: Way = { provider: 'paypal', flow: 'redirect' };

/** Otherwise a link to the store's own PayPal page could end on anyone's site. */
function ownUrl(
  { config }: Services,
  field: string,
  given: string | undefined,
): string | undefined {
  if (!given) return undefined;
  const url = URL.parse(given, config.siteUrl);
  if (url?.origin !== config.siteUrl || url.protocol === 'blob:') {
    throw fieldError(field, `${field} must be on ${config.siteUrl}`);
  }
  return url.href;
}

export const checkoutHandlers: Handlers<typeof checkoutEndpoints> = {
  async 'POST /checkout'({ caller: { user }, body, visitor }, services) {
    const way = body.paymentMethod === 'paypal' ? PAYPAL : IN_PAGE_CARD;
    const input = body.paymentMethod === 'free' ? { ...body, expectedTotal: 0 } : body;
    const order = await placeOrder(services, { user, visitor }, input, way);
    const { sessionId, url: entry } = sessionReply(order).data;
    const next = way === PAYPAL ? { url: entry } : { clientSecret: entry };
    return { data: { ...toPurchase(services, order), sessionId, ...next }, queued: true };
  },

  'POST /stripe-checkout/create-session': async ({ caller: { user }, body, visitor }, services) =>
    sessionReply(await placeOrder(services, { user, visitor }, body, HOSTED_CARD)),

  'POST /stripe-checkout/success': async ({ caller, body }, services) =>
    confirmationReply(await confirmPayment(services, caller.user.id, body.sessionId)),

  async 'POST /stripe-checkout/cancel'({ caller, body }, services) {
    await closeHostedCardPayment(services, caller.user.id, body.orderId);
    return { data: null, message: 'The cancellation has been recorded.', queued: true };
  },

  async 'GET /stripe-checkout/test-session/{transactionId}'({ caller, params }, services) {
    const order = await findOrderByPayment(services, caller.user.id, params.transactionId);
    return { data: { session: wayIn(await resumeOrder(services, order, HOSTED_CARD)) } };
  },

  async 'POST /paypal-checkout/create-session'({ caller: { user }, body, visitor }, services) {
    const way = {
      ...PAYPAL,
      successUrl: ownUrl(services, 'successUrl', body.successUrl),
      cancelUrl: ownUrl(services, 'cancelUrl', body.cancelUrl),
    };
    const input = { ...body, billingInfo: { email: body.customerEmail, ...body.billingInfo } };
    return sessionReply(await placeOrder(services, { user, visitor }, input, way));
  },

  'POST /paypal-checkout/success': async ({ caller, body }, services) =>
    confirmationReply(await confirmPayment(services, caller.user.id, body.orderId)),

  async 'POST /paypal-checkout/cancel'({ caller, body }, services) {
    await cancelPayment(services, caller.user.id, body.orderId);
    return { data: null, message: 'The cancellation has been recorded.', queued: true };
  },

  async 'GET /paypal-checkout/order-details/{orderId}'({ caller, params }, services) {
    const order = await findOrderByPayment(services, caller.user.id, params.orderId);
    const { id, url } = wayIn(await resumeOrder(services, order, PAYPAL));
    return { data: { order: { id, links: [{ rel: 'approve', href: url }] } } };
  },

  async 'POST /user/purchases/{id}/pay'({ caller, params }, services) {
    const order = await findOwnOrder(services, caller.user.id, params.id);
    const way = order.payment_method === 'paypal' ? PAYPAL : HOSTED_CARD;
    return { data: wayIn(await resumeOrder(services, order, way)) };
  },
};
