import * as z from 'zod/mini';
import type { Purchase } from '#domain/orders/order.ts';
import type { Services } from '../../platform/services.ts';
import { orderNotFound, requireOrderId } from './order-id.ts';
import { storedOrder, type StoredOrder, toPurchase } from './stored-order.ts';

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
  const args = { p_user_id: userId, p_order_id: requireOrderId(orderId) };
  const order = await db.ask('read_purchase', args, z.nullable(storedOrder));
  if (!order) throw orderNotFound();
  return order;
}

export function listOwnedScripts({ db }: Services, userId: string): Promise<string[]> {
  return db.ask('list_owned_scripts', { p_user_id: userId }, z.array(z.string()));
}
