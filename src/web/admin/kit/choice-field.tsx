import type { ComponentProps, ReactElement } from 'react';
import { SelectField } from '#web/ui/field.tsx';

export interface Choice<Value extends string> {
  value: Value;
  label: string;
}

interface ChoiceFieldProps<Value extends string> extends Omit<
  ComponentProps<typeof SelectField>,
  'value' | 'onChange'
> {
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A select whose values keep their type. */
export function ChoiceField<Value extends string>({
  choices,
  onChange,
  ...rest
}: ChoiceFieldProps<Value>): ReactElement {
  return (
    <SelectField
      {...rest}
      onChange={({ target }) => {
        const choice = choices[target.selectedIndex];
        if (choice) onChange(choice.value);
      }}
    >
      {choices.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
