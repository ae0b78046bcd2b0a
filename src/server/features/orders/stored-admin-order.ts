import * as z from 'zod/mini';
import { toDecimal } from '#domain/money/money.ts';
import type { AdminPurchase, AdminPurchaseSummary } from '#domain/orders/admin-order.ts';
import type { Services } from '../../platform/services.ts';
import { storedOrder, toPurchase, toPurchaseItem } from './stored-order.ts';
import { orderEvent, toTimeline } from './timeline.ts';

const nullableText = z.nullable(z.string());
const buyer = z.nullable(
  z.object({ id: z.uuid(), username: z.string(), email: z.string(), created_at: z.string() }),
);

export const storedOrderSummary = z.extend(
  z.pick(storedOrder, {
    id: true,
    status: true,
    payment_method: true,
    currency: true,
    total: true,
    created_at: true,
  }),
  { user: buyer, transaction_id: nullableText },
);

export const storedAdminOrder = z.extend(storedOrder, {
  user: buyer,
  events: z.array(orderEvent),
  charged_back: z.int(),
  billing_name: nullableText,
  billing_address: nullableText,
  billing_country: nullableText,
  ip_country: nullableText,
  payment_country: nullableText,
  vat_number: nullableText,
  ip_address: nullableText,
  consented_at: nullableText,
  notes: z.string(),
  updated_at: z.string(),
});

export type StoredAdminOrder = z.output<typeof storedAdminOrder>;

export function toOrderSummary(order: z.output<typeof storedOrderSummary>): AdminPurchaseSummary {
  const amount = toDecimal(order.total);
  return {
    ...order,
    date: order.created_at,
    amount,
    total_amount: amount,
    payment_status: order.status,
  };
}

export function toAdminPurchase(services: Services, order: StoredAdminOrder): AdminPurchase {
  const purchase = toPurchase(services, order);
  const { consent_text: text, consented_at: given_at } = order;
  return {
    ...order,
    ...toOrderSummary({ ...order, transaction_id: purchase.transaction_id }),
    ...purchase,
    countries: {
      billing: order.billing_country,
      ip: order.ip_country,
      payment: order.payment_country,
    },
    consent: text !== null && given_at !== null ? { text, given_at } : null,
    charged_back: toDecimal(order.charged_back),
    items: order.items.map((item) => ({
      ...toPurchaseItem(services, order, item),
      name: item.name,
      archived: item.is_archived,
      licenses: item.licence ? [item.licence] : [],
    })),
    disputes: order.disputes.map((entry) => ({ ...entry, amount: toDecimal(entry.amount) })),
    timeline: toTimeline(order.events, order.currency),
  };
}
