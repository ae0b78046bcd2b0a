import * as z from 'zod/mini';
import type { Purchase } from '#domain/orders/order.ts';
import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';
import { storedOrder, type StoredOrder, toPurchase } from './stored-order.ts';

const NOT_FOUND = 'Purchase not found';

export async function listPurchases(services: Services, userId: string): Promise<Purchase[]> {
  const args = { p_user_id: userId };
  const orders = await services.db.ask('list_purchases', args, z.array(storedOrder));
  return orders.map((order) => toPurchase(services, order));
}

/** Someone else's order looks like one that does not exist. */
export async function findOwnOrder(
  { db }: Services,
  userId: string,
  orderId: string,
): Promise<StoredOrder> {
  const args = { p_user_id: userId, p_order_id: requireUuid(orderId, NOT_FOUND) };
  const order = await db.ask('read_purchase', args, z.nullable(storedOrder));
  if (!order) throw new ApiError('not_found', NOT_FOUND);
  return order;
}

export function listOwnedScripts({ db }: Services, userId: string): Promise<string[]> {
  return db.ask('list_owned_scripts', { p_user_id: userId }, z.array(z.string()));
}
