import type { SaleStatus } from './import.ts';
import type { ExportFormat } from './read/types.ts';

export const formatNames: Record<ExportFormat, string> = {
  'gumroad-sales': 'Gumroad sales',
  'edd-orders': 'Easy Digital Downloads orders',
  'edd-products': 'Easy Digital Downloads products',
  'woocommerce-products': 'WooCommerce products',
  'csv-sales': 'Sales from a CSV',
  'csv-products': 'Products from a CSV',
};

export const statusNames: Record<SaleStatus, string> = {
  paid: 'Paid',
  won: 'Dispute won',
  unpaid: 'Not paid',
  refunded: 'Refunded',
  disputed: 'Charged back',
  test: 'Test sale',
};
