import type { ComponentProps, ReactElement } from 'react';
import type { SecretState } from '#domain/settings/endpoints.ts';
import { TextField } from '#web/ui/field.tsx';

const STATES = {
  set: 'Saved encrypted, and never shown again. Type to replace it.',
  unreadable: 'The saved one cannot be read, as happens when STORE_KEY changes. Type it again.',
};

interface SecretInputProps extends Omit<ComponentProps<typeof TextField>, 'value' | 'onChange'> {
  label: string;
  state: SecretState;
  /** Undefined keeps the saved secret, and empty text removes it. */
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

/** A secret that can be written but not read. Its `hint` shows until one is saved, or if disabled. */
export function SecretInput({ state, value, onChange, ...field }: SecretInputProps): ReactElement {
  const isRemoved = value === '';
  const hint =
    state === 'unset' || field.disabled ? (
      field.hint
    ) : (
      <>
        {isRemoved ? 'It will be removed when you save.' : STATES[state]}{' '}
        <button
          type="button"
          aria-label={`${isRemoved ? 'Keep' : 'Remove'} ${field.label}`}
          onClick={() => onChange(isRemoved ? undefined : '')}
          className="inline-link"
        >
          {isRemoved ? 'Keep' : 'Remove'}
        </button>
      </>
    );

  return (
    <TextField
      {...field}
      type="password"
      // Anything else would let the browser fill in the admin's own password.
      autoComplete="new-password"
      placeholder={state === 'set' && !isRemoved ? '••••••••••••' : undefined}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
      hint={hint}
    />
  );
}
