import type { Row } from '../file/rows.ts';
import type { Column, Sheet } from '../sheet.ts';
import type { ExportedProduct, ExportedSale, Found } from '../types.ts';
import { plainProduct } from './products.ts';
import { type Entry, foldRepeats, type SaleLine } from './repeats.ts';

/** A shorter id may be a counter, which every store starts at 1. */
const SHORTEST_UNIQUE_ID = 12;

/**
 * What later exports still say of a sale. Names and addresses get edited, so they serve only where
 * there is no id. The day keeps two stores' counters apart, and survives a spreadsheet.
 */
function stemOf({ order, email, date, product }: Entry): string {
  // Day and month are sorted, so that importing again with the right date order finds the sale.
  const day = [date.slice(0, 4), ...[date.slice(5, 7), date.slice(8, 10)].sort()].join('-');
  if (order === null) return `row:${email}:${day}:${product.toLowerCase()}`;
  return order.length < SHORTEST_UNIQUE_ID ? `id:${order}:${day}` : `id:${order}`;
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
const minuteOf = ({ date }: Entry): string => date.slice(0, 16);

/** Sales with one stem are numbered in an order that does not depend on how the file is sorted. */
function inKeyOrder(a: Entry, b: Entry): number {
  return (
    a.position - b.position ||
    compare(minuteOf(a), minuteOf(b)) ||
    a.amount - b.amount ||
    compare(a.product, b.product) ||
    compare(a.email, b.email) ||
    compare(a.withheld ?? '', b.withheld ?? '')
  );
}

function keyed(entries: Entry[]): ExportedSale[] {
  const numbers = new Map<Entry, number>();
  for (const twins of Map.groupBy(entries, stemOf).values()) {
    for (const [index, entry] of twins.sort(inKeyOrder).entries()) numbers.set(entry, index + 1);
  }
  return entries.map((entry) => {
    const { row, email, buyer, product, amount, currency, date, withheld, disputeWon } = entry;
    const key = `${stemOf(entry)}:${numbers.get(entry) ?? 1}`;
    const grants = withheld === null;
    return {
      row,
      key,
      email,
      buyer,
      product,
      amount,
      currency,
      date,
      withheld,
      grants,
      disputeWon: disputeWon === true,
    };
  });
}

/** Each product once, at the most that anyone paid for it. */
function productsSold(sales: ExportedSale[]): ExportedProduct[] {
  const products = new Map<string, ExportedProduct>();
  for (const { row, product: name, amount } of sales) {
    const known = products.get(name.toLowerCase());
    if (known) known.price = Math.max(known.price, amount);
    else products.set(name.toLowerCase(), { ...plainProduct(row, name, amount), published: false });
  }
  return [...products.values()];
}

export function collectSales(sheet: Sheet, email: Column, read: (row: Row) => SaleLine[]): Found {
  const entries = sheet.collect(email, (row) =>
    read(row).map((line, position, lines): Entry => {
      const copies = lines.slice(0, position).filter(({ product }) => product === line.product);
      return { row: row.number, position, copy: copies.length, returned: 0, ...line };
    }),
  );
  const sales = keyed(foldRepeats(sheet, entries));
  return { sales, products: productsSold(sales) };
}
