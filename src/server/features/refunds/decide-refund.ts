import * as z from 'zod/mini';
import { ApiError, hasCode } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';
import { requireOrderId } from '../orders/order-id.ts';
import { storedOrder } from '../orders/stored-order.ts';
import { isOpened, sendRefunds } from '../payments/settle.ts';

export interface Decision {
  actor: string;
  itemIds?: string[] | undefined;
}

export interface Outcome {
  orderId: string;
  message: string;
}

export const begunRefund = z.object({ order: storedOrder, refundId: z.uuid() });

const MESSAGES = {
  succeeded: 'The refund has been made.',
  pending: 'The provider has accepted the refund, and is still processing it.',
  sending: 'The provider has not confirmed the refund yet. The store will keep trying.',
};

const requireRequestId = (id: string) => requireUuid(id, 'Refund request not found');

export async function sendBegunRefund(
  services: Services,
  { order, refundId }: z.output<typeof begunRefund>,
): Promise<Outcome> {
  const paid = order.payments.find(isOpened);
  if (!paid) throw new Error(`Order ${order.id} was refunded without a payment`);
  // The refund is written down, so if its outcome is unknown the reconciliation looks it up.
  const after = await sendRefunds(services, order, paid).catch((error: unknown) => {
    if (hasCode(error, 'provider_error')) return order;
    throw error;
  });
  const { status = 'sending', failure } = after.refunds.find(({ id }) => id === refundId) ?? {};
  if (status === 'failed') {
    throw new ApiError(
      'not_refundable',
      `The provider refused the refund. ${failure ?? ''}`.trim(),
    );
  }
  return { orderId: order.id, message: MESSAGES[status] };
}

export async function refundOrder(
  services: Services,
  orderId: string,
  { actor, itemIds }: Decision,
): Promise<Outcome> {
  const args = { p_order_id: requireOrderId(orderId), p_actor: actor, p_item_ids: itemIds };
  return sendBegunRefund(services, await services.db.ask('refund_order', args, begunRefund));
}

export async function approveRequest(
  services: Services,
  requestId: string,
  { actor, itemIds }: Decision,
): Promise<Outcome> {
  const args = { p_id: requireRequestId(requestId), p_actor: actor, p_item_ids: itemIds };
  return sendBegunRefund(
    services,
    await services.db.ask('approve_refund_request', args, begunRefund),
  );
}

export async function declineRequest(
  { db }: Services,
  requestId: string,
  actor: string,
  response: string,
): Promise<Outcome> {
  const args = { p_id: requireRequestId(requestId), p_actor: actor, p_response: response };
  const orderId = await db.ask('decline_refund_request', args, z.uuid());
  return { orderId, message: 'The request has been declined, and the buyer told.' };
}
