import { type ReactElement, useState } from 'react';
import { passwordInput } from '#domain/accounts/forms.ts';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { codeInput } from '#domain/two-factor/endpoints.ts';
import { api } from '#web/api/client.ts';
import { useApiForm } from '#web/api/use-api-form.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { QrCode } from './qr-code.tsx';

type Enrolment = ReplyOf<'POST /user/two-factor'>;

const FALLBACK = 'Failed to set up two-factor sign-in. Please try again.';

function PasswordStep({ onDone }: { onDone: (enrolment: Enrolment) => void }): ReactElement {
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
      <Button type="submit" busy={busy}>
        Continue
      </Button>
    </form>
  );
}

interface CodeStepProps {
  enrolment: Enrolment;
  onDone: (recoveryCodes: string[]) => void;
}

function CodeStep({ enrolment, onDone }: CodeStepProps): ReactElement {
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
          <code className="font-mono wrap-anywhere text-ink select-all">{enrolment.secret}</code>
        </p>
        {failure && <Alert tone="danger">{failure.message}</Alert>}
        <TextField
          label="Code from the app"
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          {...field('code')}
        />
        <Button type="submit" busy={busy}>
          Turn On
        </Button>
      </div>
    </form>
  );
}

export function TurnOn({ onDone }: { onDone: () => void }): ReactElement {
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  if (!enrolment) return <PasswordStep onDone={setEnrolment} />;
  if (!recoveryCodes) return <CodeStep enrolment={enrolment} onDone={setRecoveryCodes} />;

  return (
    <div className="space-y-4">
      <Alert tone="success">
        Two-factor sign-in is on. Keep these recovery codes somewhere safe: each signs you in once
        if you lose the app, and they are not shown again.
      </Alert>
      <ul
        aria-label="Recovery codes"
        className="grid gap-1 font-mono text-sm select-all sm:grid-cols-2"
      >
        {recoveryCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Button autoFocus onClick={onDone}>
        I Have Saved Them
      </Button>
    </div>
  );
}
