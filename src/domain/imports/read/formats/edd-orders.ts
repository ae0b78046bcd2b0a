import type { Cents } from '../../../money/money.ts';
import { datesOf, unreadable } from '../columns.ts';
import { MAXIMUM_PRODUCTS_PER_ORDER } from '../limits.ts';
import type { Column, Sheet } from '../sheet.ts';
import type { Found } from '../types.ts';
import { amountReadings, centsOf } from '../values/amounts.ts';
import { fromHtml, readBuyerName, readEmail, readId, readProductName } from '../values/text.ts';
import { paymentsOf } from './payment.ts';
import { collectSales } from './sales.ts';

/** `name|price{tax}{price id}`. A name may hold `|` or ` / `, so only the whole ending ends one. */
const LINE = /(.{1,1000}?)\|([^|{}]{1,40})\{[^{}]{0,40}\}(?:\{[^{}]{0,40}\})?(?: \/(?: |$)|$)/gsy;

interface Line {
  product: string;
  amount: Cents;
}

const sumOf = (lines: Line[]): Cents => lines.reduce((sum, { amount }) => sum + amount, 0);

function linesIn(column: Column, cell: string, total: Cents): Line[] {
  const matches = [...cell.matchAll(LINE)];
  const covered = matches.reduce((length, [text]) => length + text.length, 0);
  if (cell === '' || covered < cell.length || matches.length > MAXIMUM_PRODUCTS_PER_ORDER) {
    throw unreadable(column, cell, `a list of up to ${MAXIMUM_PRODUCTS_PER_ORDER} name|price{tax}`);
  }
  const linesWith = (choose: (...readings: number[]) => number): Line[] =>
    matches.map(([, name = '', price = '']) => {
      const readings = [...amountReadings(price).values()].map(Math.abs);
      const amount = readings.length === 0 ? null : centsOf(choose(...readings));
      if (amount === null) throw unreadable(column, price, 'a price');
      return { product: readProductName(fromHtml(name)), amount };
    });
  // `1.250` has two readings. The right one is nearer, by ratio, to what the order came to.
  const low = linesWith(Math.min);
  if (sumOf(low) >= total) return low;
  const high = linesWith(Math.max);
  return sumOf(low) * sumOf(high) <= total ** 2 ? high : low;
}

/** Lines may be listed before a discount. Rounding the running sum loses no cent. */
function reducedTo(total: Cents, lines: Line[]): Line[] {
  const listed = sumOf(lines);
  const paidFor = (count: number): Cents =>
    Math.round((total * sumOf(lines.slice(0, count))) / listed);
  return lines.map((line, index) => ({ ...line, amount: paidFor(index + 1) - paidFor(index) }));
}

export function readEddOrders(sheet: Sheet): Found {
  const id = sheet.named('Order ID');
  const address = sheet.named('Email');
  const customer = sheet.named('Customer Name');
  const products = sheet.named('Products (Raw)');
  const dateOf = datesOf(sheet, sheet.named('Date'));
  const paymentOf = paymentsOf(sheet, {
    amount: sheet.named('Amount'),
    currency: sheet.named('Currency'),
    status: sheet.named('Status'),
    refunded: sheet.named('Refunded'),
    disputed: sheet.at(),
    test: sheet.named('Mode (Live|Test)'),
  });

  return collectSales(sheet, address, (row) => {
    const email = readEmail(address.of(row));
    const order = readId(id.of(row));
    const { total, ...payment } = paymentOf(row);
    const buyer = readBuyerName(fromHtml(customer.of(row)));
    const shared = { order, email, buyer, date: dateOf(row), ...payment };
    const lines = linesIn(products, products.of(row), total);
    const isDiscounted = sumOf(lines) > total;
    if (isDiscounted) {
      sheet.notes.add(
        "Where an order came to less than its products' prices, they were reduced in proportion.",
      );
    }
    return (isDiscounted ? reducedTo(total, lines) : lines).map((line) => ({ ...shared, ...line }));
  });
}
