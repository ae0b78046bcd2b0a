import type { Currency } from '#domain/money/money.ts';

const names = new Intl.DisplayNames('en', { type: 'currency' });

/** "EUR (Euro)". */
export function currencyLabel(currency: Currency): string {
  return `${currency} (${names.of(currency) ?? currency})`;
}
