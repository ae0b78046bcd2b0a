import type { ReactElement } from 'react';
import type { SecretName } from '#domain/settings/values.ts';
import { TextField } from '#web/ui/field.tsx';
import { fieldId, FORM_ID, type SettingsForm } from '../use-settings-form.ts';
import { FixedBy } from './setting-field.tsx';

const STATES = {
  unset: '',
  set: 'Saved encrypted, and never shown again. Type to replace it.',
  unreadable: 'The saved one cannot be read, as happens when STORE_KEY changes. Type it again.',
};

interface SecretFieldProps {
  form: SettingsForm;
  name: SecretName;
  label: string;
  /** Where to find it. Shown until one is saved. */
  hint?: string;
}

export function SecretField({ form, name, label, hint }: SecretFieldProps): ReactElement {
  const field = `secrets.${name}` as const;
  const state = form.saved.secrets[name];
  const variable = form.saved.fixedBy[name];
  const typed = form.draft[field];
  const isRemoved = typed === '';

  const note =
    state === 'unset' ? (
      hint
    ) : (
      <>
        {isRemoved ? 'It will be removed when you save.' : STATES[state]}{' '}
        <button
          type="button"
          aria-label={`${isRemoved ? 'Keep' : 'Remove'} ${label}`}
          onClick={() => form.edit(field, isRemoved ? undefined : '')}
          className="inline-link"
        >
          {isRemoved ? 'Keep' : 'Remove'}
        </button>
      </>
    );

  return (
    <TextField
      id={fieldId(field)}
      form={FORM_ID}
      type="password"
      // Anything else would let the browser fill in the admin's own password.
      autoComplete="new-password"
      label={label}
      placeholder={state === 'set' && !isRemoved ? '••••••••••••' : undefined}
      value={typed ?? ''}
      onChange={({ target }) => form.edit(field, target.value || undefined)}
      disabled={variable !== undefined}
      hint={variable ? <FixedBy variable={variable} /> : note}
      error={form.errors[field]}
    />
  );
}
