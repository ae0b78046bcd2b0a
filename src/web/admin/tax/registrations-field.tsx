import { Plus, X } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { countryName, euCountryCodes } from '#domain/tax/countries.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { FieldGroup } from '../kit/field-group.tsx';
import { IconButton } from '../kit/icon-button.tsx';
import { byCountryName, COUNTRY_CHOICES } from './country-choices.ts';
import type { TaxFieldsProps } from './tax-values.ts';

interface RegistrationsFieldProps extends TaxFieldsProps {
  standardRates: Record<string, number>;
}

export function RegistrationsField(props: RegistrationsFieldProps): ReactElement {
  const { values, problems, edit, standardRates } = props;
  const { registrations } = values;
  const [picked, setPicked] = useState('');
  const groupId = useId();
  const isNew = (code: string): boolean => registrations.every(({ country }) => country !== code);

  function add(codes: readonly string[]): void {
    const added = codes
      .filter((code) => code && isNew(code))
      .map((country) => ({ country, rate: '' }));
    edit({
      registrations: [...registrations, ...added].sort((a, b) =>
        byCountryName(a.country, b.country),
      ),
    });
    setPicked('');
  }

  return (
    <FieldGroup id={groupId} label="Where you are registered" error={problems.registrations}>
      <div className="flex flex-wrap gap-2">
        <ChoiceField
          label="Country to add"
          hideLabel
          choices={COUNTRY_CHOICES.filter(({ value }) => isNew(value))}
          value={picked}
          onChange={setPicked}
          aria-invalid={problems.registrations ? true : undefined}
          className="min-w-0 flex-1 basis-40"
        />
        <Button variant="secondary" onClick={() => add([picked])}>
          <Plus />
          Add
        </Button>
        <Button variant="secondary" onClick={() => add(euCountryCodes)}>
          Add All EU Countries
        </Button>
      </div>
      <ul className="mt-3 max-h-96 divide-y overflow-y-auto rounded-lg border empty:hidden">
        {registrations.map(({ country, rate }, index) => {
          const name = countryName(country);
          const standard = standardRates[country];
          return (
            <li key={country} className="relative flex items-center gap-2 py-2 pr-2 pl-3">
              <div className="min-w-0 flex-1">
                <p className="text-sm font-medium">{name}</p>
                <p className="text-xs text-muted tabular-nums">
                  {standard ? `Standard rate ${standard}%` : 'No national rate is known: enter one'}
                </p>
              </div>
              <TextField
                label={`Own rate for ${name} (%)`}
                hideLabel
                placeholder="Own rate, %"
                inputMode="decimal"
                autoComplete="off"
                value={rate}
                onChange={({ target }) =>
                  edit({
                    registrations: registrations.with(index, { country, rate: target.value }),
                  })
                }
                error={problems[`registrations.${index}.rate`]}
                className="w-30 sm:w-40"
              />
              <IconButton
                icon={X}
                label={`Remove ${name}`}
                onClick={() => edit({ registrations: registrations.toSpliced(index, 1) })}
              />
            </li>
          );
        })}
      </ul>
    </FieldGroup>
  );
}
