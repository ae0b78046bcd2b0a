import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import type { refundEndpoints } from '#domain/refunds/endpoints.ts';
import type { Handlers, Reply } from '../../platform/http/handlers.ts';
import type { Services } from '../../platform/services.ts';
import { readOrder } from '../orders/manage-orders.ts';
import { approveRequest, declineRequest, type Outcome, refundOrder } from './decide-refund.ts';
import { requestRefund } from './request-refund.ts';

async function decided(
  services: Services,
  outcome: Promise<Outcome>,
): Promise<Reply<AdminPurchase>> {
  const { orderId, message } = await outcome;
  return { data: await readOrder(services, orderId), message, queued: true };
}

export const refundHandlers: Handlers<typeof refundEndpoints> = {
  'POST /user/purchases/{id}/refund-request': async ({ caller, params, body }, services) => ({
    status: 201,
    data: await requestRefund(services, caller.user.id, params.id, body),
    message: 'Your request has been sent. We will answer by email.',
    queued: true,
  }),

  'POST /admin/purchases/{id}/refunds': ({ caller, params, body }, services) =>
    decided(services, refundOrder(services, params.id, { ...body, actor: caller.user.username })),

  'POST /admin/refund-requests/{id}/approve': ({ caller, params, body }, services) =>
    decided(
      services,
      approveRequest(services, params.id, { ...body, actor: caller.user.username }),
    ),

  'POST /admin/refund-requests/{id}/decline': ({ caller, params, body }, services) =>
    decided(services, declineRequest(services, params.id, caller.user.username, body.response)),
};
