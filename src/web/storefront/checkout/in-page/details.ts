import * as z from 'zod/mini';
import { emailAddress, text } from '#domain/api/fields.ts';
import type { BillingInfo } from '#domain/checkout/billing.ts';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { isInEu } from '#domain/tax/countries.ts';

type Asks = StoreProfile['asks_for'];

/** What a free order asks for. */
export const NOTHING_ASKED: Asks = { country: false, consent: false };

const emailRule = emailAddress('Please provide your email address');

const fields = z.object({
  email: z.string().check(z.trim()),
  address: text('Address', 300),
  country: z.string(),
  isBusiness: z.boolean(),
  name: text('Business name', 120),
  vatNumber: text('VAT number', 30),
  consent: z.boolean(),
});

export type Details = z.output<typeof fields>;

export function takesVatNumber(asks: Asks, country: string): boolean {
  return asks.country && isInEu(country);
}

/** Business details stay in the form while they are hidden, and then count for nothing. */
export function buysAsBusiness(
  asks: Asks,
  { isBusiness, country }: Pick<Details, 'isBusiness' | 'country'>,
): boolean {
  return isBusiness && takesVatNumber(asks, country);
}

/** The email is checked here, because its own rule's failure would hide the other problems. */
export function detailsSchema(asks: Asks): typeof fields {
  return fields.check(({ value: details, issues }) => {
    const complain = (field: keyof Details, message: string) =>
      issues.push({ code: 'custom', input: details[field], path: [field], message });
    const demand = (field: keyof Details, message: string) =>
      details[field] || complain(field, message);

    const emailProblem = emailRule.safeParse(details.email).error?.issues[0];
    if (emailProblem) complain('email', emailProblem.message);
    if (asks.country) demand('country', 'Please choose your country');
    if (buysAsBusiness(asks, details)) {
      demand('address', "Please provide the business's address");
      demand('name', "Please provide the business's name");
      demand('vatNumber', 'Please provide the VAT number');
    }
    if (asks.consent) demand('consent', 'Please agree to immediate delivery');
  });
}

export function toBillingInfo(asks: Asks, details: Details): BillingInfo {
  const { email, address, country, name, vatNumber } = details;
  return { email, address, country, ...(buysAsBusiness(asks, details) && { name, vatNumber }) };
}

/** Consent is never filled in for the buyer. */
export function startingDetails(accountEmail: string, earlier: BillingInfo = {}): Details {
  const { email = accountEmail, address = '', country = '', name = '', vatNumber = '' } = earlier;
  return { email, address, country, isBusiness: vatNumber !== '', name, vatNumber, consent: false };
}
