import * as z from 'zod/mini';
import { currencies, toDecimal } from '#domain/money/money.ts';
import { orderStatuses, paymentMethods, type Purchase } from '#domain/orders/order.ts';
import type { Services } from '../../platform/services.ts';
import { payment } from '../payments/payment.ts';

const storedItem = z.object({
  id: z.uuid(),
  script_id: z.string(),
  name: z.string(),
  price: z.int(),
  current_version: z.string(),
  thumbnail_key: z.nullable(z.string()),
  is_listed: z.boolean(),
  licensed: z.boolean(),
});

export const storedOrder = z.object({
  id: z.uuid(),
  status: z.enum(orderStatuses),
  payment_method: z.enum(paymentMethods),
  currency: z.enum(currencies),
  subtotal: z.int(),
  tax: z.int(),
  total: z.int(),
  billing_email: z.nullable(z.string()),
  created_at: z.string(),
  paid_at: z.nullable(z.string()),
  /** The one that paid, or else the latest. */
  payment: z.nullable(payment),
  items: z.array(storedItem),
});

export type StoredOrder = z.output<typeof storedOrder>;

export function toPurchase({ storage }: Services, order: StoredOrder): Purchase {
  return {
    id: order.id,
    created_at: order.created_at,
    paid_at: order.paid_at,
    payment_status: order.status,
    payment_method: order.payment_method,
    transaction_id: order.payment?.provider_ref ?? null,
    currency: order.currency,
    subtotal: toDecimal(order.subtotal),
    tax: toDecimal(order.tax),
    total_amount: toDecimal(order.total),
    items: order.items.map((item) => {
      const picture = item.thumbnail_key && storage.publicUrl(item.thumbnail_key);
      return {
        id: item.id,
        price: toDecimal(item.price),
        created_at: order.created_at,
        downloadable: item.licensed,
        package: {
          id: item.script_id,
          name: item.name,
          version: item.current_version,
          thumbnail_url: picture,
          image_url: picture,
          listed: item.is_listed,
        },
      };
    }),
  };
}
