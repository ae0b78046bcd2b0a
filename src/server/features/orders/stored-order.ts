import * as z from 'zod/mini';
import { currencies, toDecimal } from '#domain/money/money.ts';
import {
  itemKinds,
  licenceStatuses,
  orderStatuses,
  paymentMethods,
  purchase,
  type Purchase,
} from '#domain/orders/order.ts';
import { dispute } from '#domain/payments/dispute.ts';
import { refund, refundRequest } from '#domain/refunds/refund.ts';
import type { Services } from '../../platform/services.ts';
import { payment } from '../payments/payment.ts';

const storedItem = z.object({
  id: z.uuid(),
  kind: z.enum(itemKinds),
  script_id: z.string(),
  name: z.string(),
  list_price: z.int(),
  bundle_id: z.nullable(z.uuid()),
  bundle_name: z.nullable(z.string()),
  bundle_discount: z.int(),
  coupon_discount: z.int(),
  price: z.int(),
  net: z.int(),
  tax: z.int(),
  delivered_at: z.nullable(z.string()),
  current_version: z.string(),
  thumbnail_key: z.nullable(z.string()),
  is_listed: z.boolean(),
  is_archived: z.boolean(),
  licence: z.nullable(z.object({ id: z.uuid(), status: z.enum(licenceStatuses) })),
});

/** Every amount here is in cents. */
export const storedOrder = z.object({
  id: z.uuid(),
  status: z.enum(orderStatuses),
  payment_method: z.enum(paymentMethods),
  currency: z.enum(currencies),
  subtotal: z.int(),
  tax: z.int(),
  total: z.int(),
  refunded: z.int(),
  refundable: z.int(),
  tax_rate: z.number(),
  tax_included: z.boolean(),
  reverse_charge: z.boolean(),
  coupon_code: z.nullable(z.string()),
  billing_email: z.nullable(z.string()),
  consent_text: z.nullable(z.string()),
  created_at: z.string(),
  paid_at: z.nullable(z.string()),
  /** The one that paid comes first, then the latest. */
  payments: z.array(payment),
  items: z.array(storedItem),
  refunds: z.array(z.extend(refund, { payment_id: z.uuid(), failure: z.nullable(z.string()) })),
  refund_requests: z.array(refundRequest),
  disputes: z.array(dispute),
  invoices: purchase.shape.invoices,
});

export type StoredOrder = z.output<typeof storedOrder>;

export function toPurchaseItem(
  { storage }: Services,
  order: StoredOrder,
  item: StoredOrder['items'][number],
): Purchase['items'][number] {
  const picture = item.thumbnail_key && storage.publicUrl(item.thumbnail_key);
  return {
    id: item.id,
    kind: item.kind,
    list_price: toDecimal(item.list_price),
    bundle: item.bundle_id === null ? null : { id: item.bundle_id, name: item.bundle_name ?? '' },
    bundle_discount: toDecimal(item.bundle_discount),
    coupon_discount: toDecimal(item.coupon_discount),
    price: toDecimal(item.price),
    total: toDecimal(item.net + item.tax),
    refunded: order.refunds.some((r) => r.status !== 'failed' && r.item_ids.includes(item.id)),
    created_at: order.created_at,
    delivered_at: item.delivered_at,
    downloadable: item.licence?.status === 'active',
    package: {
      id: item.script_id,
      name: item.name,
      version: item.current_version,
      thumbnail_url: picture,
      image_url: picture,
      listed: item.is_listed,
    },
  };
}

export function toPurchase(services: Services, order: StoredOrder): Purchase {
  return {
    id: order.id,
    created_at: order.created_at,
    paid_at: order.paid_at,
    payment_status: order.status,
    payment_method: order.payment_method,
    transaction_id: order.payments.find((attempt) => attempt.provider_ref)?.provider_ref ?? null,
    currency: order.currency,
    subtotal: toDecimal(order.subtotal),
    tax: toDecimal(order.tax),
    total_amount: toDecimal(order.total),
    tax_rate: order.tax_rate,
    tax_included: order.tax_included,
    reverse_charge: order.reverse_charge,
    coupon_code: order.coupon_code,
    items: order.items.map((item) => toPurchaseItem(services, order, item)),
    refunded_amount: toDecimal(order.refunded),
    refundable_amount: toDecimal(order.refundable),
    disputed: order.disputes.some(({ status }) => status === 'open'),
    refunds: order.refunds.map(({ id, amount, status, origin, item_ids, created_at }) => ({
      id,
      amount: toDecimal(amount),
      status,
      origin,
      item_ids,
      created_at,
    })),
    refund_requests: order.refund_requests,
    invoices: order.invoices,
  };
}
