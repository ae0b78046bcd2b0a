import { Lock } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { savedText, type SwitchName, type TextName } from '../draft.ts';
import { fieldId, FORM_ID, type SettingsForm } from '../use-settings-form.ts';

export function FixedBy({ variable }: { variable: string }): ReactElement {
  return (
    <>
      <Lock className="mr-1 inline size-3 align-[-1px]" />
      Fixed by <code className="font-mono">{variable}</code> in the environment
    </>
  );
}

interface SettingFieldProps extends Omit<ComponentProps<typeof TextField>, 'form' | 'name'> {
  form: SettingsForm;
  name: TextName;
}

export function SettingField({
  form,
  name,
  hint,
  error,
  ...rest
}: SettingFieldProps): ReactElement {
  const saved = savedText(form.saved, name);
  const variable = form.saved.fixedBy[name];
  return (
    <TextField
      id={fieldId(name)}
      form={FORM_ID}
      autoComplete="off"
      value={form.draft[name] ?? saved}
      onChange={({ target }) => form.edit(name, target.value === saved ? undefined : target.value)}
      disabled={variable !== undefined}
      hint={variable ? <FixedBy variable={variable} /> : hint}
      error={form.errors[name] ?? error}
      {...rest}
    />
  );
}

interface SettingSwitchProps {
  form: SettingsForm;
  name: SwitchName;
  label: string;
  hint?: string;
}

export function SettingSwitch({ form, name, ...texts }: SettingSwitchProps): ReactElement {
  const saved = form.saved.values[name];
  return (
    <Checkbox
      id={fieldId(name)}
      form={FORM_ID}
      checked={form.draft[name] ?? saved}
      onChange={({ target }) => form.edit(name, target.checked === saved ? undefined : !saved)}
      {...texts}
    />
  );
}
