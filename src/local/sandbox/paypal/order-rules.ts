import type { Bill } from '../pages.ts';
import { unprocessable } from './errors.ts';
import { checkAboveZero, checkedAmount, type Money } from './money.ts';
import type { PurchaseUnit } from './order-params.ts';

const AMOUNT = '/purchase_units/0/amount';

const ADJUSTMENTS = [
  { part: 'shipping', name: 'Shipping', sign: 1 },
  { part: 'handling', name: 'Handling', sign: 1 },
  { part: 'insurance', name: 'Insurance', sign: 1 },
  { part: 'shipping_discount', name: 'Shipping discount', sign: -1 },
  { part: 'discount', name: 'Discount', sign: -1 },
  { part: 'tax_total', name: 'Tax', sign: 1 },
] as const;

function totalOf(lines: Bill['lines']): number {
  return lines.reduce((sum, { quantity, unitAmount }) => sum + quantity * unitAmount, 0);
}

/** What the buyer is shown, provided that items, breakdown and total agree to the cent. */
export function checkedBill({ amount, items = [], description }: PurchaseUnit): Bill {
  const { currency_code: currency, breakdown } = amount;
  const read = (given: Money | undefined, field: string): number =>
    given ? checkedAmount(given, currency, field) : 0;
  const total = read(amount, AMOUNT);
  checkAboveZero(total, AMOUNT);

  function checkedItemLines(
    of: 'unit_amount' | 'tax',
    part: 'item_total' | 'tax_total',
  ): Bill['lines'] {
    const lines = items.map((item, index) => ({
      name: item.name,
      quantity: Number(item.quantity),
      unitAmount: read(item[of], `/purchase_units/0/items/${index}/${of}`),
    }));
    if (!items.some((item) => item[of])) return lines;
    const field = `${AMOUNT}/breakdown/${part}`;
    const stated = breakdown?.[part];
    if (!stated)
      throw unprocessable(`${part.toUpperCase()}_REQUIRED`, `These items need a ${part}.`, field);
    if (read(stated, field) !== totalOf(lines)) {
      throw unprocessable(
        `${part.toUpperCase()}_MISMATCH`,
        `${part} is not the sum of ${of} × quantity.`,
        field,
      );
    }
    return lines;
  }

  const itemLines = checkedItemLines('unit_amount', 'item_total');
  checkedItemLines('tax', 'tax_total');
  const subtotal = breakdown ? read(breakdown.item_total, `${AMOUNT}/breakdown/item_total`) : total;
  const adjustments = ADJUSTMENTS.map(({ part, name, sign }) => ({
    name,
    quantity: 1,
    unitAmount: sign * read(breakdown?.[part], `${AMOUNT}/breakdown/${part}`),
  })).filter(({ unitAmount }) => unitAmount !== 0);
  if (subtotal + totalOf(adjustments) !== total) {
    throw unprocessable(
      'AMOUNT_MISMATCH',
      'The breakdown does not add up to the total.',
      `${AMOUNT}/value`,
    );
  }

  const goods =
    items.length > 0
      ? itemLines
      : [{ name: description ?? 'Order', quantity: 1, unitAmount: subtotal }];
  return { lines: [...goods, ...adjustments], currency, total };
}
