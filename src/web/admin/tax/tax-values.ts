import { taxSettings, type TaxSettings } from '#domain/tax/tax-settings.ts';

interface TypedRegistration {
  country: string;
  /** Empty follows the standard rate. */
  rate: string;
}

/** The settings as they are typed. */
export interface TaxValues extends Omit<
  TaxSettings,
  'flat_rate' | 'registrations' | 'seller_country'
> {
  flat_rate: string;
  registrations: TypedRegistration[];
  seller_country: string;
}

/** Messages by path, such as `registrations.2.rate`. */
export type TaxProblems = Partial<Record<string, string>>;

export interface TaxFieldsProps {
  values: TaxValues;
  problems: TaxProblems;
  edit: (change: Partial<TaxValues>) => void;
}

export function toValues(settings: TaxSettings): TaxValues {
  return {
    ...settings,
    flat_rate: settings.mode === 'flat' || settings.flat_rate > 0 ? String(settings.flat_rate) : '',
    registrations: settings.registrations.map(({ country, rate }) => ({
      country,
      rate: String(rate ?? ''),
    })),
    seller_country: settings.seller_country ?? '',
  };
}

/** Takes `7.7`, `7,7` and `7.7%`. Anything else is out of range, so that the schema refuses it. */
function readRate(typed: string): number {
  const digits = /^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(typed)?.[1];
  return digits === undefined ? -1 : Number(digits.replace(',', '.'));
}

/** Fields that the chosen mode hides keep what is saved, since their problems could not be seen. */
export function checkValues(
  values: TaxValues,
  saved: TaxSettings,
): { settings: TaxSettings | undefined; problems: TaxProblems } {
  const registrations = values.registrations.map(({ country, rate }) => ({
    country,
    rate: rate.trim() === '' ? null : readRate(rate),
  }));
  const { data, error } = taxSettings.safeParse({
    ...values,
    flat_rate: values.mode === 'flat' ? readRate(values.flat_rate) : saved.flat_rate,
    registrations: values.mode === 'country' ? registrations : saved.registrations,
    seller_country: values.seller_country || null,
  });
  const problems = error?.issues.map(({ path, message }) => [path.join('.'), message] as const);
  return { settings: data, problems: Object.fromEntries(problems ?? []) };
}
