import { amountsOf, datesOf, flagIn, notNegative } from '../columns.ts';
import type { Row } from '../file/rows.ts';
import type { Column, Sheet } from '../sheet.ts';
import type { Found } from '../types.ts';
import { parseFlag } from '../values/flags.ts';
import { readBuyerName, readEmail, readId, readProductName } from '../values/text.ts';
import { ALL_TAKEN_AS_PAID } from './payment.ts';
import { collectSales } from './sales.ts';

export function readGumroadSales(sheet: Sheet): Found {
  // A seller's own fields may repeat a header. They are at the far end from the id.
  const named = (header: string): Column => sheet.named(header, 'Purchase ID');
  const id = named('Purchase ID');
  const item = named('Item Name');
  const buyer = named('Buyer Name');
  const purchaseEmail = named('Purchase Email');
  const accountEmail = named('Buyer Email');
  const giftee = named('Giftee Email');
  const price = named('Sale Price ($)');
  const refunded = named('Refunded?');
  const partialRefund = named('Partial Refund ($)');
  const fullyRefunded = named('Fully Refunded?');
  const disputed = named('Disputed?');
  const disputeWon = named('Dispute Won?');
  const centsIn = amountsOf(sheet, [price, partialRefund]);
  const time = named('Purchase Time (UTC timezone)');
  const dateOf = datesOf(sheet, named('Purchase Date'), time);
  if (refunded.header === null && fullyRefunded.header === null) sheet.notes.add(ALL_TAKEN_AS_PAID);

  // "Refunded?" is set by a partial refund too.
  function isFullyRefunded(row: Row, paid: number): boolean {
    if (fullyRefunded.of(row) !== '') return flagIn(fullyRefunded, row);
    if (!flagIn(refunded, row)) return false;
    const part = centsIn(partialRefund, partialRefund.of(row) || '0');
    return part === 0 || part >= paid;
  }

  return collectSales(sheet, purchaseEmail, (row) => {
    const isGift = giftee.of(row) !== '';
    const email = readEmail(giftee.of(row) || purchaseEmail.of(row) || accountEmail.of(row));
    const amount = notNegative(price, price.of(row), centsIn(price, price.of(row)));
    const lostDispute = flagIn(disputed, row) && !flagIn(disputeWon, row);
    return [
      {
        order: readId(id.of(row)),
        email,
        buyer: isGift ? null : readBuyerName(buyer.of(row)),
        product: readProductName(item.of(row)),
        amount,
        currency: 'USD',
        date: dateOf(row),
        disputeWon: parseFlag(disputeWon.of(row)) === true,
        withheld: isFullyRefunded(row, amount) ? 'refunded' : lostDispute ? 'disputed' : null,
      },
    ];
  });
}
