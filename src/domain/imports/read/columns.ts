import type { Cents } from '../../money/money.ts';
import type { Row } from './file/rows.ts';
import { BadRow, quoted } from './problems.ts';
import type { Column, Sheet } from './sheet.ts';
import { answerValues, type Question } from './types.ts';
import { amountReadings, centsOf } from './values/amounts.ts';
import { settle } from './values/convention.ts';
import { dateReadings, hasTimeOfDay } from './values/dates.ts';
import { parseFlag, parseStatus, type Standing, statusKey } from './values/flags.ts';
import { cleanName } from './values/text.ts';
import { parseTimeOfDay } from './values/times.ts';

const ORDER_NAMES = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };
const THREE_DIGITS = /[.,]\d{3}\D*$/;
const THREE_DECIMALS = /^\D*(?:0|\d{4,})[.,]\d{3}\D*$/;
const MOST_UNKNOWN_STATUSES = 20;

export function unreadable(column: Column, cell: string, expected: string): BadRow {
  const header = quoted(column.header ?? '');
  return new BadRow(
    cell === '' ? `${header} is empty.` : `${quoted(cell)} in ${header} is not ${expected}.`,
  );
}

/** Asks about the first row in which `column` holds `value`. */
export function askAbout(
  sheet: Sheet,
  column: Column,
  { option, value, choices }: Pick<Question, 'option' | 'value' | 'choices'>,
  doubt: string,
): void {
  const row = sheet.rows.find((candidate) => column.of(candidate).includes(value))?.number ?? 0;
  const header = column.header ?? '';
  const message = `Row ${row}: ${quoted(value)} in ${quoted(header)} ${doubt}`;
  sheet.ask({ option, row, column: header, value, message, choices });
}

export type AmountReader = (column: Column, cell: string) => Cents;

/** One decimal mark for all of `columns`. `amountsIn` finds the amounts in a cell that has several. */
export function amountsOf(
  sheet: Sheet,
  columns: Column[],
  amountsIn = (cell: string): string[] => [cell],
): AmountReader {
  const cellsOf = (column: Column): string[] => sheet.rows.map(column.of).flatMap(amountsIn);
  const { decimalMark } = sheet.options;
  const cells = columns.flatMap(cellsOf);
  const { open, read } = settle(cells, answerValues.decimalMark, amountReadings, decimalMark);

  const doubtful = open && columns.find((column) => cellsOf(column).includes(open.cell));
  if (doubtful) {
    const choices = open.readings.map(([value, amount]) => ({
      value,
      label: `${amount} (decimal ${value})`,
    }));
    const doubt =
      'may have a decimal mark or a thousands mark, and the other rows do not settle it.';
    askAbout(sheet, doubtful, { option: 'decimalMark', value: open.cell, choices }, doubt);
  }

  // `1,250` beside `19,99` is not 1.25, unless a cell such as `0,500` shows three decimals in use.
  const mayBeThousands = (cell: string): boolean =>
    THREE_DIGITS.test(cell) && amountReadings(cell).size > 1;
  const usesThreeDecimals = cells.some((cell) => THREE_DECIMALS.test(cell));

  return (column, cell) => {
    const amount = read(cell);
    if (amount === undefined) {
      throw unreadable(
        column,
        cell,
        `an amount${decimalMark ? ` with a decimal ${decimalMark}` : ''}`,
      );
    }
    const cents = centsOf(amount);
    if (cents === null) throw unreadable(column, cell, 'an amount below one million');
    // In a column of decimal points, 1.234 is likelier a slip than a price to round.
    if (/[.,]\d\d[1-9]\D*$/.test(cell) && cents / 100 !== amount) {
      throw unreadable(column, cell, 'an amount in whole cents');
    }
    if (!decimalMark && !usesThreeDecimals && Math.abs(amount) < 1000 && mayBeThousands(cell)) {
      throw unreadable(
        column,
        cell,
        'clear: it has three digits after the decimal mark. Write it with two or none',
      );
    }
    return cents;
  };
}

export function notNegative(column: Column, cell: string, cents: Cents): Cents {
  if (cents < 0) throw unreadable(column, cell, 'an amount of zero or more');
  return cents;
}

export function datesOf(sheet: Sheet, date: Column, time = sheet.at()): (row: Row) => string {
  const { dateOrder } = sheet.options;
  const { open, fitting, read } = settle(
    sheet.rows.map(date.of),
    answerValues.dateOrder,
    (cell) => dateReadings(cell, dateOrder),
    dateOrder,
  );

  const [order, ...otherOrders] = fitting;
  if (open) {
    const spelled = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
    const choices = open.readings.map(([value, moment]) => ({
      value,
      label: `${spelled.format(moment)} (${ORDER_NAMES[value]})`,
    }));
    const doubt =
      'is ambiguous: the dates do not show which number is the day and which the month.';
    askAbout(sheet, date, { option: 'dateOrder', value: open.cell, choices }, doubt);
  } else if (order && otherOrders.length === 0 && !dateOrder) {
    sheet.notes.add(`Dates were read ${ORDER_NAMES[order]}, the only order that fits them all.`);
  }

  return (row) => {
    const moment = read(date.of(row));
    if (moment === undefined) {
      throw unreadable(
        date,
        date.of(row),
        `a date${dateOrder ? `, ${ORDER_NAMES[dateOrder]}` : ''}`,
      );
    }
    const clock = time.of(row) === '' || hasTimeOfDay(moment) ? 0 : parseTimeOfDay(time.of(row));
    if (clock === null) throw unreadable(time, time.of(row), 'a time of day');
    return new Date(moment + clock).toISOString();
  };
}

export function flagIn(column: Column, row: Row, parse = parseFlag): boolean {
  const flag = parse(column.of(row));
  if (flag === null) throw unreadable(column, column.of(row), 'a yes or a no');
  return flag;
}

export function standingsOf(sheet: Sheet, status: Column): (row: Row) => Standing {
  const alsoPaid = new Set(sheet.options.paidStatuses?.map(statusKey));
  return (row) => {
    if (status.header === null) return 'paid';
    const cell = cleanName(status.of(row));
    const standing = parseStatus(cell) ?? (alsoPaid.has(statusKey(cell)) ? 'paid' : null);
    if (standing) return standing;
    if (cell !== '' && sheet.unknownStatuses.size < MOST_UNKNOWN_STATUSES) {
      sheet.unknownStatuses.add(cell);
    }
    throw unreadable(status, cell, 'a known status, so the sale is not taken as paid');
  };
}
