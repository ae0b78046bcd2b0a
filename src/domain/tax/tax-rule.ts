import type { Cents } from '../money/money.ts';

/** How one order is taxed. */
export interface TaxRule {
  /** A percentage with at most three decimals. */
  rate: number;
  /** Whether catalogue prices already hold the tax. */
  included: boolean;
  /** The buyer is a business that accounts for the tax itself, so none is charged. */
  reverseCharge: boolean;
}

export const NO_TAX: TaxRule = { rate: 0, included: false, reverseCharge: false };

/** 100%, in the thousandths of a percent that keep the arithmetic whole. */
const WHOLE = 100_000;

/**
 * Splits one line's price. Rounding is by line and totals are sums of lines, so the order, the
 * provider's breakdown and a refund of any one line all agree to the cent.
 */
export function splitPrice(price: Cents, rule: TaxRule): { net: Cents; tax: Cents } {
  const rate = Math.round(rule.rate * 1000);
  const tax = Math.round((price * rate) / (rule.included ? WHOLE + rate : WHOLE));
  return { net: rule.included ? price - tax : price, tax: rule.reverseCharge ? 0 : tax };
}
