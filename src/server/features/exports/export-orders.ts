import * as z from 'zod/mini';
import { toDecimal } from '#domain/money/money.ts';
import type { PurchaseFilters } from '#domain/orders/admin-endpoints.ts';
import type { Cell } from '../../platform/files/csv.ts';
import type { Services } from '../../platform/services.ts';
import { orderFilters } from '../orders/manage-orders.ts';
import { csvPart, type CsvPart, momentCell } from './csv-part.ts';

const nullableText = z.nullable(z.string());

const orderRow = z.object({
  cursor: z.string(),
  id: z.string(),
  created_at: z.string(),
  paid_at: nullableText,
  status: z.string(),
  user_id: nullableText,
  email: nullableText,
  billing_name: nullableText,
  billing_address: nullableText,
  country: nullableText,
  vat_number: nullableText,
  scripts: nullableText,
  payment_method: z.string(),
  transaction_id: nullableText,
  invoices: nullableText,
  currency: z.string(),
  subtotal: z.int(),
  tax_rate: z.number(),
  reverse_charge: z.boolean(),
  tax: z.int(),
  total: z.int(),
  refunded: z.int(),
  charged_back: z.int(),
  kept: z.int(),
  bundles: nullableText,
  bundle_discount: z.int(),
  coupon_code: nullableText,
  coupon_discount: z.int(),
});

const COLUMNS: Record<string, (order: z.output<typeof orderRow>) => Cell> = {
  'Order ID': (order) => order.id,
  'Created (UTC)': (order) => momentCell(order.created_at),
  'Paid (UTC)': (order) => momentCell(order.paid_at),
  Status: (order) => order.status,
  'Customer ID': (order) => order.user_id,
  Email: (order) => order.email,
  'Billing name': (order) => order.billing_name,
  'Billing address': (order) => order.billing_address,
  Country: (order) => order.country,
  'VAT number': (order) => order.vat_number,
  Scripts: (order) => order.scripts,
  'Payment method': (order) => order.payment_method,
  'Transaction ID': (order) => order.transaction_id,
  'Invoices and credit notes': (order) => order.invoices,
  Currency: (order) => order.currency,
  Subtotal: (order) => toDecimal(order.subtotal),
  'Tax rate (%)': (order) => order.tax_rate,
  'Reverse charge': (order) => (order.reverse_charge ? 'yes' : 'no'),
  Tax: (order) => toDecimal(order.tax),
  Total: (order) => toDecimal(order.total),
  Refunded: (order) => toDecimal(order.refunded),
  'Charged back': (order) => toDecimal(order.charged_back),
  'Net received': (order) => toDecimal(order.kept),
  Bundles: (order) => order.bundles,
  'Bundle discount': (order) => toDecimal(order.bundle_discount),
  Coupon: (order) => order.coupon_code,
  'Coupon discount': (order) => toDecimal(order.coupon_discount),
};

export function exportOrders(
  { db }: Services,
  filters: PurchaseFilters,
  after: string | undefined,
): Promise<CsvPart> {
  const p_filters = orderFilters(filters);
  return csvPart(
    {
      columns: COLUMNS,
      read: (range) => db.ask('export_orders', { p_filters, ...range }, z.array(orderRow)),
    },
    after,
  );
}
