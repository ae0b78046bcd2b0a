import { countryCodes, countryName } from '#domain/tax/countries.ts';
import type { Choice } from '../kit/choice-field.tsx';

export function byCountryName(one: string, other: string): number {
  return countryName(one).localeCompare(countryName(other), 'en');
}

export const COUNTRY_CHOICES: Choice<string>[] = [
  { value: '', label: 'Choose a country' },
  ...countryCodes.toSorted(byCountryName).map((value) => ({ value, label: countryName(value) })),
];
