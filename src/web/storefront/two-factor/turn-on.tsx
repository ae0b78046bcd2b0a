import { type ReactElement, useState } from 'react';
import { passwordInput } from '#domain/accounts/forms.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { codeInput } from '#domain/two-factor/endpoints.ts';
import { api } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { CopyButton } from '#web/ui/copy-button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { QrCode } from './qr-code.tsx';

type Enrolment = ReplyOf<'POST /user/two-factor'>;

const FALLBACK = 'Failed to set up two-factor sign-in. Please try again.';

interface StepProps<Result> {
  onDone: (result: Result) => void;
  onCancel: () => void;
}

interface StepButtonsProps {
  label: string;
  busy: boolean;
  onCancel: () => void;
}

function StepButtons({ label, busy, onCancel }: StepButtonsProps): ReactElement {
  return (
    <div className="flex gap-2">
      <Button type="submit" busy={busy}>
        {label}
      </Button>
      <Button variant="ghost" disabled={busy} onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}

function PasswordStep({ onDone, onCancel }: StepProps<Enrolment>): ReactElement {
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: passwordInput,
    fallback: FALLBACK,
    submit: async (body) => onDone(await api('POST /user/two-factor', { body })),
  });
  return (
    <form noValidate onSubmit={onSubmit} className="space-y-4">
      {failure && <Alert tone="danger">{failure.message}</Alert>}
      <TextField
        label="Your password"
        type="password"
        autoComplete="current-password"
        autoFocus
        {...field('password')}
      />
      <StepButtons label="Continue" busy={busy} onCancel={onCancel} />
    </form>
  );
}

interface CodeStepProps extends StepProps<string[]> {
  enrolment: Enrolment;
}

function CodeStep({ enrolment, onDone, onCancel }: CodeStepProps): ReactElement {
  const { field, onSubmit, busy, failure } = useApiForm({
    schema: codeInput,
    fallback: FALLBACK,
    submit: async (body) => onDone((await api('PUT /user/two-factor', { body })).recoveryCodes),
  });
  return (
    <form noValidate onSubmit={onSubmit} className="flex gap-5 max-sm:flex-col">
      <QrCode text={enrolment.uri} label="QR code for an authenticator app" />
      <div className="min-w-0 space-y-4">
        <p className="text-sm text-muted">
          Scan this with an authenticator app, or type in the key{' '}
          <code className="mt-1 block font-mono wrap-anywhere text-ink select-all">
            {enrolment.secret}
          </code>
        </p>
        {failure && <Alert tone="danger">{failure.message}</Alert>}
        <TextField
          label="Code from the app"
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          {...field('code')}
        />
        <StepButtons label="Turn On" busy={busy} onCancel={onCancel} />
      </div>
    </form>
  );
}

export function TurnOn({ onClose }: { onClose: () => void }): ReactElement {
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  if (!enrolment) return <PasswordStep onDone={setEnrolment} onCancel={onClose} />;
  if (!recoveryCodes) {
    return <CodeStep enrolment={enrolment} onDone={setRecoveryCodes} onCancel={onClose} />;
  }

  return (
    <div className="space-y-4">
      <Alert tone="success">
        Two-factor sign-in is on. Keep these recovery codes somewhere safe: each signs you in once
        if you lose the app, and they are not shown again.
      </Alert>
      <ul
        aria-label="Recovery codes"
        className="grid gap-1 rounded-lg border p-4 font-mono text-sm select-all sm:grid-cols-2"
      >
        {recoveryCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex items-center justify-between gap-2">
        <Button autoFocus onClick={onClose}>
          I Have Saved Them
        </Button>
        <CopyButton text={recoveryCodes.join('\n')} label="Copy recovery codes" />
      </div>
    </div>
  );
}
