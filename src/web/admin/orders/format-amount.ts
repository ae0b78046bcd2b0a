import { type Currency, formatMoney, toCents } from '#domain/money/money.ts';

/** An amount as the API gives it, in major units. */
export function formatAmount(amount: number, currency: Currency): string {
  return formatMoney(toCents(amount), currency);
}
