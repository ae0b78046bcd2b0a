import type { ReactElement } from 'react';
import type { SecretName } from '#domain/settings/values.ts';
import { SecretInput } from '../../kit/secret-input.tsx';
import { fieldId, FORM_ID, type SettingsForm } from '../use-settings-form.ts';
import { FixedBy } from './setting-field.tsx';

interface SecretFieldProps {
  form: SettingsForm;
  name: SecretName;
  label: string;
  /** Where to find it. Shown until one is saved. */
  hint?: string;
}

export function SecretField({ form, name, label, hint }: SecretFieldProps): ReactElement {
  const field = `secrets.${name}` as const;
  const variable = form.saved.fixedBy[name];
  return (
    <SecretInput
      id={fieldId(field)}
      form={FORM_ID}
      label={label}
      state={form.saved.secrets[name]}
      value={form.draft[field]}
      onChange={(value) => form.edit(field, value)}
      disabled={variable !== undefined}
      hint={variable ? <FixedBy variable={variable} /> : hint}
      error={form.errors[field]}
    />
  );
}
