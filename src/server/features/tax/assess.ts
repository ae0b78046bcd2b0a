import * as z from 'zod/mini';
import type { BillingInfo } from '#domain/checkout/billing.ts';
import { countryName, isInEu, toCountryCode } from '#domain/tax/countries.ts';
import { NO_TAX, type TaxRule } from '#domain/tax/tax-rule.ts';
import type { TaxSettings } from '#domain/tax/tax-settings.ts';
import { parseVatNumber } from '#domain/tax/vat-number.ts';
import { checkVatNumber, vatCheck, type VatCheck } from '../../adapters/vies/check-vat-number.ts';
import { fieldError } from '../../platform/api-error.ts';
import type { Visitor } from '../../platform/http/handlers.ts';
import { countAttempt, HOURS, networkOf } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import { standardRate } from './standard-rates.ts';

export interface Assessment {
  rule: TaxRule;
  billingCountry: string | null;
  ipCountry: string | null;
  business: { vatNumber: string; check: VatCheck } | null;
}

const FIELD = 'billingInfo.vatNumber';

async function rateFor(settings: TaxSettings, country: string | null): Promise<number> {
  if (settings.mode === 'flat') return settings.flat_rate;
  const registration = settings.registrations.find((entry) => entry.country === country);
  return registration ? (registration.rate ?? standardRate(registration.country)) : 0;
}

async function verifyBusiness(
  services: Services,
  typed: string,
  country: string | null,
  ip: string,
): Promise<Assessment['business']> {
  if (country === null || !isInEu(country)) {
    throw fieldError(FIELD, 'A VAT number can be used only with a billing country in the EU');
  }
  const number = parseVatNumber(typed, country);
  if (!number) throw fieldError(FIELD, `That is not a VAT number of ${countryName(country)}`);

  const key = { p_vat_number: number.text };
  let check = await services.db.ask('recall_vat_check', key, z.nullable(vatCheck));
  if (!check) {
    await countAttempt(services, [
      { key: `VAT checks from ${networkOf(ip)}`, max: 20, seconds: HOURS },
    ]);
    check = await checkVatNumber(services.config.viesUrl, number);
    await services.db.run('keep_vat_check', { ...key, p_answer: check });
  }
  if (!check.valid) throw fieldError(FIELD, `The EU's VAT register does not know ${number.text}`);
  return { vatNumber: number.text, check };
}

/** Works out how one buyer is taxed, and keeps the evidence for it. */
export async function assessTax(
  services: Services,
  settings: TaxSettings,
  billing: BillingInfo,
  visitor: Visitor,
): Promise<Assessment> {
  const billingCountry = toCountryCode(billing.country ?? '');
  const ipCountry = toCountryCode(visitor.country ?? '');
  const place = { billingCountry, ipCountry };
  if (settings.mode === 'off') return { ...place, rule: NO_TAX, business: null };

  const business =
    settings.mode === 'country' && billing.vatNumber
      ? await verifyBusiness(services, billing.vatNumber, billingCountry, visitor.ip)
      : null;
  const rule = {
    rate: await rateFor(settings, billingCountry ?? ipCountry),
    included: settings.prices_include_tax,
    reverseCharge: business !== null && billingCountry !== settings.seller_country,
  };
  return { ...place, rule, business };
}
