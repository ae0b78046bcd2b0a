import { pageOf } from '#domain/api/paging.ts';
import type { adminOrderEndpoints } from '#domain/orders/admin-endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { listOrders, readOrder, reconcileOrder, setOrderStatus } from './manage-orders.ts';
import { requireOrderId } from './order-id.ts';

export const adminOrderHandlers: Handlers<typeof adminOrderEndpoints> = {
  'GET /admin/purchases': async ({ query }, services) => ({
    data: await listOrders(services, query, pageOf(query)),
  }),

  'GET /admin/purchases/{id}': async ({ params }, services) => ({
    data: await readOrder(services, params.id),
  }),

  async 'PUT /admin/purchases/{id}/status'({ params, body, caller }, services) {
    await setOrderStatus(services, params.id, body.status, caller.user.username);
    const message = 'Payment status successfully updated!';
    return { data: await readOrder(services, params.id), message, queued: true };
  },

  async 'PUT /admin/purchases/{id}/notes'({ params, body }, services) {
    await services.db.run('set_order_notes', {
      p_order_id: requireOrderId(params.id),
      p_notes: body.notes,
    });
    return { data: await readOrder(services, params.id), message: 'Notes saved' };
  },

  async 'POST /admin/purchases/{id}/resend-receipt'({ params, caller }, { db }) {
    await db.run('resend_receipt', {
      p_order_id: requireOrderId(params.id),
      p_actor: caller.user.username,
    });
    return { data: null, message: 'The receipt is on its way.', queued: true };
  },

  async 'POST /admin/purchases/{id}/reconcile'({ params }, services) {
    await reconcileOrder(services, params.id);
    const message = 'The order now agrees with the provider.';
    return { data: await readOrder(services, params.id), message, queued: true };
  },
};
