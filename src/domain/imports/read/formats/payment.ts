import type { Cents } from '../../../money/money.ts';
import { amountsOf, flagIn, standingsOf, unreadable } from '../columns.ts';
import type { Row } from '../file/rows.ts';
import { headerKey } from '../file/table.ts';
import type { Column, Sheet } from '../sheet.ts';
import type { Withheld } from '../types.ts';
import { amountReadings, currencyIn, parseCurrency } from '../values/amounts.ts';
import { dateReadings } from '../values/dates.ts';
import { parseFlag, parseLiveMode, parseTestMode } from '../values/flags.ts';

type PaymentColumns = Record<
  'amount' | 'currency' | 'status' | 'refunded' | 'disputed' | 'test',
  Column
>;

interface Payment {
  total: Cents;
  currency: string | null;
  withheld: Withheld | null;
  disputeWon: boolean;
  isReturn: boolean;
}

export const ALL_TAKEN_AS_PAID = 'No column tells of refunds, so none was taken into account.';

/** "Refunded" holds flags, amounts or dates. One odd cell must not change what every 1 means. */
function refundKindOf(sheet: Sheet, refunded: Column): 'flags' | 'amounts' | 'dates' {
  const key = headerKey(refunded.header ?? '');
  if (/^date|(?:edat|edon|date|tetam)$/.test(key)) return 'dates';
  if (key.includes('amount')) return 'amounts';
  const cells = sheet.rows.map(refunded.of);
  const amounts = cells.filter((cell) => parseFlag(cell) === null && amountReadings(cell).size > 0);
  return amounts.length > cells.filter((cell) => cell === '1').length ? 'amounts' : 'flags';
}

/** How much each row's order came to, and whether that money was kept. */
export function paymentsOf(sheet: Sheet, columns: PaymentColumns): (row: Row) => Payment {
  const { amount, currency, status, refunded, disputed, test } = columns;
  if (status.header === null && refunded.header === null) sheet.notes.add(ALL_TAKEN_AS_PAID);

  const refundKind = refundKindOf(sheet, refunded);
  const holdsAmounts = refundKind === 'amounts';
  const saysLive = /^(?:is)?live(?:mode)?$/.test(headerKey(test.header ?? ''));
  const centsIn = amountsOf(sheet, holdsAmounts ? [amount, refunded] : [amount]);
  const standingOf = standingsOf(sheet, status);
  const headerCurrency = /\b[A-Z]{3}\b|[€£]/.exec(amount.header ?? '')?.[0] ?? '';

  function isFullyRefunded(row: Row, total: Cents): boolean {
    const cell = refunded.of(row);
    if (!holdsAmounts || !/\d/.test(cell)) {
      const isDated = refundKind === 'dates' && dateReadings(cell).size > 0;
      return (isDated || flagIn(refunded, row)) && standingOf(row) !== 'partly-refunded';
    }
    const returned = Math.abs(centsIn(refunded, cell));
    return returned > 0 && returned >= Math.abs(total);
  }

  function withheldIn(row: Row, total: Cents): Withheld | null {
    if (saysLive ? !flagIn(test, row, parseLiveMode) : flagIn(test, row, parseTestMode))
      return 'test';
    const standing = standingOf(row);
    if (standing !== 'paid' && standing !== 'partly-refunded' && standing !== 'dispute-won')
      return standing;
    if (isFullyRefunded(row, total)) return 'refunded';
    return flagIn(disputed, row) && standing !== 'dispute-won' ? 'disputed' : null;
  }

  function currencyOf(row: Row): string | null {
    const cell = currency.of(row);
    const stated = cell === '' ? null : parseCurrency(cell);
    if (stated === undefined) throw unreadable(currency, cell, 'a currency');
    return stated ?? currencyIn(amount.of(row)) ?? parseCurrency(headerCurrency) ?? null;
  }

  return (row) => {
    const total = centsIn(amount, amount.of(row));
    const withheld = withheldIn(row, total);
    if (total < 0 && withheld === null) {
      throw unreadable(
        amount,
        amount.of(row),
        'a payment. If it is a refund, mark the sale itself',
      );
    }
    return {
      total: Math.abs(total),
      currency: currencyOf(row),
      withheld,
      disputeWon: withheld === null && standingOf(row) === 'dispute-won',
      isReturn: total < 0 && (withheld === 'refunded' || withheld === 'disputed'),
    };
  };
}
