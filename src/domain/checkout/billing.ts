import * as z from 'zod/mini';
import { emailAddress, text } from '../api/fields.ts';
import { toCountryCode } from '../tax/countries.ts';

/** Every part may be left out or empty. The tax settings decide which are needed. */
export const billingInfo = z.partial(
  z.object({
    email: z.union([z.literal(''), emailAddress()], 'Email address is invalid'),
    name: text('Name', 120),
    address: text('Address', 300),
    /** A two-letter code, or an English name. */
    country: text('Country', 60).check(
      z.refine((typed) => typed === '' || toCountryCode(typed) !== null, 'Please choose a country'),
    ),
    vatNumber: text('VAT number', 30),
  }),
);

export type BillingInfo = z.output<typeof billingInfo>;
