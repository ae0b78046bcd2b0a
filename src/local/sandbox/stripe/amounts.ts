import { notSimulated, StripeRefusal } from './errors.ts';

const MINIMUM_TOTALS = new Map(Object.entries({ usd: 50, eur: 50, gbp: 30, cad: 50, aud: 50 }));
const MAXIMUM_TOTAL = 99_999_999;

export function minimumIn(currency: string, param: string): number {
  const minimum = MINIMUM_TOTALS.get(currency);
  if (minimum === undefined) throw notSimulated(`the currency ${currency}`, param);
  return minimum;
}

export function checkTotal(total: number, minimum: number, currency: string): void {
  if (total < minimum) {
    const message = `The total must be at least ${(minimum / 100).toFixed(2)} ${currency}.`;
    throw new StripeRefusal(message, { code: 'amount_too_small' });
  }
  if (total > MAXIMUM_TOTAL) {
    const message = `The total must be at most ${MAXIMUM_TOTAL / 100} ${currency}.`;
    throw new StripeRefusal(message, { code: 'amount_too_large' });
  }
}
