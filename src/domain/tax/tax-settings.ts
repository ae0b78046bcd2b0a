import * as z from 'zod/mini';
import { text } from '../api/fields.ts';
import { countryCodes, isInEu } from './countries.ts';

const RATE = 'A tax rate is a percentage from 0 to 99, with at most three decimals';
const rate = z.number(RATE).check(
  z.gte(0, RATE),
  z.lte(99, RATE),
  z.refine((value) => Number(value.toFixed(3)) === value, RATE),
);

const country = z
  .string()
  .check(z.refine((code) => countryCodes.includes(code), 'Please choose a country'));

export const taxSettings = z
  .object({
    /** `flat` taxes every order alike; `country` taxes buyers where the seller is registered. */
    mode: z.enum(['off', 'flat', 'country']),
    flat_rate: rate,
    prices_include_tax: z.boolean(),
    /** A null rate follows the country's standard rate. */
    registrations: z.array(z.object({ country, rate: z.nullable(rate) })).check(z.maxLength(250)),
    /** Whether a buyer must agree to immediate delivery before paying. */
    require_consent: z.boolean(),
    /** These are printed on invoices. */
    seller_name: text('Business name', 120),
    seller_address: text('Business address', 300),
    seller_country: z.nullable(country),
    seller_vat_number: text('VAT number', 30),
  })
  .check((context) => {
    const settings = context.value;
    const complain = (field: keyof typeof settings, message: string) =>
      context.issues.push({ code: 'custom', input: settings[field], path: [field], message });
    if (settings.mode === 'off') return;

    if (!settings.seller_name) complain('seller_name', 'Invoices need your business name');
    if (!settings.seller_address) complain('seller_address', 'Invoices need your business address');
    if (!settings.seller_country) complain('seller_country', 'Please choose a country');
    if (
      settings.mode === 'country' &&
      isInEu(settings.seller_country ?? '') &&
      !settings.seller_vat_number
    ) {
      complain('seller_vat_number', 'Invoices from the EU need your VAT number');
    }
    const countries = new Set(settings.registrations.map((entry) => entry.country));
    if (settings.mode === 'country' && countries.size === 0) {
      complain('registrations', 'Add at least one country where you are registered');
    }
    if (countries.size < settings.registrations.length) {
      complain('registrations', 'A country can be listed only once');
    }
  });

export type TaxSettings = z.output<typeof taxSettings>;
