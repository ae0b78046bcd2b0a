import * as z from 'zod/mini';
import { unprocessable } from './errors.ts';

const CURRENCIES = ['USD', 'EUR', 'GBP', 'CAD', 'AUD'];
const MAXIMUM = 999_999_999;

export const money = z.strictObject({
  currency_code: z.string().check(z.length(3)),
  value: z.string().check(z.maxLength(32), z.regex(/^-?(\d+|\d*\.\d+)$/)),
});

export type Money = z.infer<typeof money>;

export function toMoney(amount: number, currency: string): Money {
  return { currency_code: currency, value: (amount / 100).toFixed(2) };
}

/** The amount in minor units, if PayPal would take it as a sum in `currency`. */
export function checkedAmount(
  { currency_code, value }: Money,
  currency: string,
  field: string,
): number {
  if (!CURRENCIES.includes(currency_code)) {
    throw unprocessable(
      'CURRENCY_NOT_SUPPORTED',
      `The sandbox takes ${CURRENCIES.join(', ')}.`,
      field,
    );
  }
  if (currency_code !== currency)
    throw unprocessable('MULTI_CURRENCY_ORDER', 'All amounts must be in one currency.', field);
  if (value.startsWith('-'))
    throw unprocessable('CANNOT_BE_NEGATIVE', 'An amount cannot be negative.', field);
  if (/\.\d{3}/.test(value))
    throw unprocessable('DECIMAL_PRECISION', 'An amount has at most two decimals.', field);
  const amount = Math.round(Number(value) * 100);
  if (amount > MAXIMUM)
    throw unprocessable('MAX_VALUE_EXCEEDED', `An amount is at most ${MAXIMUM / 100}.`, field);
  return amount;
}

export function checkAboveZero(amount: number, field: string): void {
  if (amount === 0)
    throw unprocessable('CANNOT_BE_ZERO_OR_NEGATIVE', 'The amount must be above zero.', field);
}
