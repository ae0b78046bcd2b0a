import { type Currency, formatMoney, toCents } from '#domain/money/money.ts';

/** For the decimal amounts that the API gives. */
export function formatAmount(amount: number, currency: Currency): string {
  return formatMoney(toCents(amount), currency);
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 order", "1,200 orders". */
export function countOf(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}
