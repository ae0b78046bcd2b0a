import { groupDigits } from '../text/group-digits.ts';

export const currencies = ['USD', 'EUR', 'GBP', 'CAD', 'AUD'] as const;
export type Currency = (typeof currencies)[number];

const SYMBOLS: Record<Currency, string> = { USD: '$', EUR: '€', GBP: '£', CAD: 'CA$', AUD: 'A$' };

/** A whole number of minor units. Every supported currency has a hundred to the major unit. */
export type Cents = number;

/** Card networks refuse smaller charges. A total of zero is a free order. */
export const MINIMUM_ORDER_CENTS: Cents = 60;

/** The most that Stripe charges at once. */
export const MAXIMUM_AMOUNT_CENTS: Cents = 99_999_999;

export function toCents(decimal: number): Cents {
  return Math.round(decimal * 100);
}

export function toDecimal(cents: Cents): number {
  return cents / 100;
}

export function sumCents(amounts: readonly Cents[]): Cents {
  return amounts.reduce((sum, amount) => sum + amount, 0);
}

/** One locale everywhere, so that a pre-rendered price and its hydrated twin agree. */
export function formatMoney(cents: Cents, currency: Currency): string {
  const size = Math.round(Math.abs(cents));
  const amount = `${groupDigits(Math.floor(size / 100))}.${String(size % 100).padStart(2, '0')}`;
  return `${cents < 0 ? '-' : ''}${SYMBOLS[currency]}${amount}`;
}

export function formatPrice(cents: Cents, currency: Currency): string {
  return cents === 0 ? 'FREE' : formatMoney(cents, currency);
}

export function isBelowMinimum(total: Cents): boolean {
  return total > 0 && total < MINIMUM_ORDER_CENTS;
}

export function minimumOrderMessage(currency: Currency): string {
  const minimum = formatMoney(MINIMUM_ORDER_CENTS, currency);
  return `The minimum order amount is ${minimum} ${currency}. Please add more items to your cart.`;
}
