import { countryCodes } from '#domain/tax/countries.ts';

/** A country's national rate today, as a percentage; 0 where it has none. No request is made. */
export async function standardRate(country: string): Promise<number> {
  const { default: salesTax } = await import('sales-tax');
  const { rate } = await salesTax.getSalesTax(country);
  return Number((rate * 100).toFixed(3));
}

export async function standardRates(): Promise<Record<string, number>> {
  const rates = await Promise.all(
    countryCodes.map(async (code) => [code, await standardRate(code)] as const),
  );
  return Object.fromEntries(rates.filter(([, rate]) => rate > 0));
}
