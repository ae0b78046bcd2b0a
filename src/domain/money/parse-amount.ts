import { type Cents, MAXIMUM_AMOUNT_CENTS } from './money.ts';

const CURRENCY_MARKS =
  /^(?:US|CA?|AU?)?\$|^[€£]|[$€£]$|^(?:USD|EUR|GBP|CAD|AUD)|(?:USD|EUR|GBP|CAD|AUD)$/gi;

const NOTATIONS = [
  /^(?<whole>\d*)[.,](?<fraction>\d{1,2})$/,
  /^(?<whole>\d+)\.?$/,
  /^(?<whole>[1-9]\d{0,2}(?:,\d{3})+)\.(?<fraction>\d{1,2})$/,
  /^(?<whole>[1-9]\d{0,2}(?:\.\d{3})+),(?<fraction>\d{1,2})$/,
];

/**
 * Reads a price as people type it: `19.99`, `19,99`, `$19.99`, `1.299,00 €`.
 * Anything else is null, including `1,299`, which could be either of two prices.
 */
export function parseAmount(typed: string | number): Cents | null {
  const bare = String(typed).replace(/\s/g, '').replace(CURRENCY_MARKS, '');
  const parts = NOTATIONS.map((notation) => notation.exec(bare)?.groups).find(Boolean);
  if (!parts) return null;

  const whole = Number((parts.whole ?? '').replace(/\D/g, ''));
  const cents = whole * 100 + Number((parts.fraction ?? '').padEnd(2, '0'));
  return cents <= MAXIMUM_AMOUNT_CENTS ? cents : null;
}
