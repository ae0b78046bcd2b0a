import * as z from 'zod/mini';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { type Page, paginate } from '#domain/api/paging.ts';
import type { PurchaseFilters } from '#domain/orders/admin-endpoints.ts';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import type { OrderStatus } from '#domain/orders/order.ts';
import { DAY_MS } from '#domain/time/day.ts';
import type { Services } from '../../platform/services.ts';
import { closePayments } from '../payments/close-payments.ts';
import { reconcilePayment } from '../payments/reconcile.ts';
import { orderNotFound, requireOrderId } from './order-id.ts';
import {
  storedAdminOrder,
  type StoredAdminOrder,
  storedOrderSummary,
  toAdminPurchase,
  toOrderSummary,
} from './stored-admin-order.ts';

const orderPage = z.object({ total: z.int(), orders: z.array(storedOrderSummary) });

/** The filters as `matching_orders` takes them. */
export function orderFilters({
  status,
  startDate,
  endDate,
  search,
  userId,
}: PurchaseFilters): Record<string, string | null> {
  const moment = (ms: number) =>
    new Date(Math.min(Math.max(ms, 0), Date.UTC(9999, 0))).toISOString();
  return {
    status: status || null,
    from: startDate ? moment(Date.parse(startDate)) : null,
    before: endDate ? moment(Date.parse(endDate) + (endDate.includes('T') ? 1 : DAY_MS)) : null,
    search: search?.replace(/^#/, '') || null,
    userId: userId || null,
  };
}

export async function listOrders(
  { db }: Services,
  filters: PurchaseFilters,
  page: Page,
): Promise<ReplyOf<'GET /admin/purchases'>> {
  const args = { p_filters: orderFilters(filters), p_offset: page.offset, p_limit: page.limit };
  const { total, orders } = await db.ask('page_orders', args, orderPage);
  return { purchases: orders.map(toOrderSummary), pagination: paginate(page, total) };
}

async function findOrder({ db }: Services, id: string): Promise<StoredAdminOrder> {
  const order = await db.ask(
    'admin_order_json',
    { p_order_id: requireOrderId(id) },
    z.nullable(storedAdminOrder),
  );
  if (!order) throw orderNotFound();
  return order;
}

export async function readOrder(services: Services, id: string): Promise<AdminPurchase> {
  return toAdminPurchase(services, await findOrder(services, id));
}

/** An open payment is closed first, so that the buyer cannot pay for an order that is decided. */
export async function setOrderStatus(
  services: Services,
  id: string,
  status: OrderStatus,
  actor: string,
): Promise<void> {
  const { payments } = await findOrder(services, id);
  if (status !== 'uncompleted')
    await closePayments(
      services,
      payments.filter((p) => p.status === 'open'),
    );
  await services.db.run('set_order_status', { p_order_id: id, p_status: status, p_actor: actor });
}

export async function reconcileOrder(services: Services, id: string): Promise<void> {
  const { payments } = await findOrder(services, id);
  for (const payment of payments) await reconcilePayment(services, payment);
}
