import { headerKey } from '../file/table.ts';
import { BadFile, quoted } from '../problems.ts';
import type { Sheet } from '../sheet.ts';
import type { ExportFormat, Found } from '../types.ts';
import { readEddOrders } from './edd-orders.ts';
import { readEddProducts } from './edd-products.ts';
import { readGumroadSales } from './gumroad-sales.ts';
import { readWooCommerceProducts } from './woocommerce-products.ts';

interface KnownFormat {
  format: ExportFormat;
  title: string;
  /** Headers that give it away, and how many of them it takes. People delete columns. */
  marks: string[];
  enough: number;
  needs: string[];
  read: (sheet: Sheet) => Found;
}

const KNOWN_FORMATS: KnownFormat[] = [
  {
    format: 'gumroad-sales',
    title: "Gumroad's sales export",
    marks: [
      'Purchase Email',
      'Sale Price ($)',
      'Partial Refund ($)',
      'Fully Refunded?',
      'Dispute Won?',
      'Giftee Email',
      'Purchase Time (UTC timezone)',
    ],
    enough: 2,
    needs: ['Item Name', 'Purchase Email', 'Purchase Date', 'Sale Price ($)'],
    read: readGumroadSales,
  },
  {
    format: 'edd-orders',
    title: "Easy Digital Downloads' orders export",
    marks: ['Products (Raw)', 'Products (Verbose)'],
    enough: 1,
    needs: ['Email', 'Products (Raw)', 'Amount', 'Date'],
    read: readEddOrders,
  },
  {
    format: 'woocommerce-products',
    title: "WooCommerce's products export",
    marks: ['Regular price', 'Published', 'Is featured?', 'Date sale price starts', 'Parent'],
    enough: 2,
    needs: ['Name', 'Regular price'],
    read: readWooCommerceProducts,
  },
  {
    format: 'edd-products',
    title: "Easy Digital Downloads' products export",
    marks: ['Slug', 'Excerpt', 'Files', 'Featured Image'],
    enough: 2,
    needs: ['Name', 'Price'],
    read: readEddProducts,
  },
];

const WOOCOMMERCE_ORDERS = ['Customer type', 'Items sold', 'Net sales', 'Coupon(s)'];

export const knownHeaderKeys = new Set(
  [...KNOWN_FORMATS.flatMap(({ marks, needs }) => [...marks, ...needs]), ...WOOCOMMERCE_ORDERS].map(
    headerKey,
  ),
);

export function recognise(keys: string[]): KnownFormat | undefined {
  const has = (header: string): boolean => keys.includes(headerKey(header));
  if (WOOCOMMERCE_ORDERS.filter(has).length >= 2 && !keys.some((key) => key.includes('mail'))) {
    throw new BadFile(
      "This is WooCommerce's analytics export of orders. It has no e-mail column, and a past " +
        'buyer is known only by their address, so it cannot move ownership. Export the orders ' +
        'with their billing e-mail, which an order export plugin can do.',
    );
  }

  const known = KNOWN_FORMATS.find(({ marks, enough }) => marks.filter(has).length >= enough);
  const lacking = known?.needs.filter((header) => !has(header)) ?? [];
  if (known && lacking.length > 0) {
    throw new BadFile(
      `This looks like ${known.title}, but it has no column ${lacking.map(quoted).join(' or ')}. ` +
        'Export it again with all its columns.',
    );
  }
  return known;
}
