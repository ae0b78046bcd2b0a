import { isInEu, toCountryCode } from './countries.ts';

export interface VatNumber {
  /** As printed on an invoice, such as `DE123456789`. */
  text: string;
  /** Greece's prefix is `EL`, but its country is `GR`. */
  prefix: string;
  country: string;
}

/** Reads an EU VAT number as people write it: with spaces and dots, or without its prefix. */
export function parseVatNumber(typed: string, country: string): VatNumber | null {
  const prefix = country === 'GR' ? 'EL' : country;
  const bare = typed.toUpperCase().replace(/[\s.-]/g, '');
  const hasPrefix = toCountryCode(bare.slice(0, 2)) === country;
  const digits = hasPrefix ? bare.slice(2) : bare;
  const isForeign = !hasPrefix && country !== 'FR' && /^[A-Z]{2}/.test(digits);
  if (!isInEu(country) || isForeign || !/^[0-9A-Z+*]{2,12}$/.test(digits)) return null;
  return { text: prefix + digits, prefix, country };
}
