import type { ReactElement, ReactNode } from 'react';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { TextField } from '#web/ui/field.tsx';
import { FormCard, SubmitButton } from './form-parts.tsx';
import { newPasswordForm } from './form-schemas.ts';

interface NewPasswordFormProps {
  title: string;
  intro: string;
  submitLabel: string;
  busyLabel: string;
  footer: ReactNode;
  save: (password: string) => Promise<void>;
}

export function NewPasswordForm(props: NewPasswordFormProps): ReactElement {
  const { submitLabel, busyLabel, save, ...card } = props;
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: newPasswordForm,
    fallback: 'An error occurred. Please try again.',
    submit: ({ password }) => save(password),
  });

  return (
    <FormCard {...card} onSubmit={onSubmit}>
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <TextField
        label="New Password"
        type="password"
        autoComplete="new-password"
        autoFocus
        hint="Use 8 characters or more."
        {...field('password')}
      />
      <TextField
        label="Confirm New Password"
        type="password"
        autoComplete="new-password"
        {...field('confirmPassword')}
      />
      <SubmitButton busy={busy} className="w-full">
        {busy ? busyLabel : submitLabel}
      </SubmitButton>
    </FormCard>
  );
}
