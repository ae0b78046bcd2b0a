import { type Cents, type Currency, toDecimal } from '../money/money.ts';

/** As it reads in a sentence: `5 USD`, `7.50 EUR`. */
export function priceInWords(cents: Cents, currency: Currency): string {
  return `${toDecimal(cents).toFixed(cents % 100 === 0 ? 0 : 2)} ${currency}`;
}
