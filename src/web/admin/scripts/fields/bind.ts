import type { ChangeEvent } from 'react';
import type { Field } from '../form/use-script-form.ts';

interface TextProps extends Omit<Field<string>, 'onChange'> {
  onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => void;
}

interface CheckboxProps {
  id: string;
  checked: boolean;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
}

export function bindText({ onChange, ...field }: Field<string>): TextProps {
  return { ...field, onChange: ({ target }) => onChange(target.value) };
}

export function bindCheckbox({ id, value, onChange }: Field<boolean>): CheckboxProps {
  return { id, checked: value, onChange: ({ target }) => onChange(target.checked) };
}
