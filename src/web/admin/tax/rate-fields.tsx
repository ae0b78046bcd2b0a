import type { ReactElement } from 'react';
import { TextField } from '#web/ui/field.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { RadioCards } from '../kit/radio-cards.tsx';
import { RegistrationsField } from './registrations-field.tsx';
import type { TaxFieldsProps } from './tax-values.ts';

const MODES = [
  { value: 'off', label: 'Off', description: 'No order is taxed.' },
  { value: 'flat', label: 'Flat rate', description: 'One rate for every buyer.' },
  {
    value: 'country',
    label: 'By country',
    description: "The buyer's own rate, where you are registered.",
  },
] as const;

const PRICE_BASES = [
  { value: 'excluding', label: 'Exclude tax (added on top)' },
  { value: 'including', label: 'Include tax' },
] as const;

export function RateFields(
  props: TaxFieldsProps & { standardRates: Record<string, number> },
): ReactElement {
  const { values, problems, edit } = props;
  return (
    <>
      <RadioCards
        label="How orders are taxed"
        choices={MODES}
        value={values.mode}
        onChange={(mode) => edit({ mode })}
        className="sm:grid-cols-3"
      />
      {values.mode === 'flat' && (
        <TextField
          label="Tax rate (%)"
          inputMode="decimal"
          autoComplete="off"
          hint="For example 20 or 7.7"
          value={values.flat_rate}
          onChange={({ target }) => edit({ flat_rate: target.value })}
          error={problems.flat_rate}
        />
      )}
      {values.mode === 'country' && <RegistrationsField {...props} />}
      {values.mode !== 'off' && (
        <ChoiceField
          label="Your prices"
          choices={PRICE_BASES}
          value={values.prices_include_tax ? 'including' : 'excluding'}
          onChange={(basis) => edit({ prices_include_tax: basis === 'including' })}
        />
      )}
    </>
  );
}
