import { type ReactElement, useState } from 'react';
import type { ReplyOf } from '#domain/api/endpoints.ts';
import { ApiFailure, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { TextField } from '#web/ui/field.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { useWrite } from '../kit/use-write.ts';
import { ScriptChecklist } from '../scripts/script-checklist.tsx';

export type NewToken = ReplyOf<'POST /admin/tokens'>;

const LIFETIMES = [
  { value: '30', label: 'In 30 days' },
  { value: '90', label: 'In 90 days' },
  { value: '365', label: 'In a year' },
  { value: '', label: 'Never' },
];

const SCOPES = [
  { value: 'chosen', label: 'Chosen scripts' },
  { value: 'all', label: 'All scripts, including future ones' },
];

interface CreateDialogProps {
  onCreated: (token: NewToken) => void;
  onClose: () => void;
}

export function CreateDialog({ onCreated, onClose }: CreateDialogProps): ReactElement {
  const [name, setName] = useState('');
  const [scope, setScope] = useState('chosen');
  const [chosen, setChosen] = useState<string[]>([]);
  const [days, setDays] = useState('365');
  const creation = useWrite(async () => {
    const script_ids = scope === 'all' ? null : chosen;
    const body = { name, script_ids, expires_in_days: days ? Number(days) : null };
    onCreated(await api('POST /admin/tokens', { body }));
    onClose();
  });
  const { error } = creation;
  const fields = error instanceof ApiFailure ? error.fields : {};

  /** An edit answers the last refusal, which should then leave the screen. */
  function editing<Value>(set: (value: Value) => void): (value: Value) => void {
    return (value) => {
      set(value);
      if (error) creation.reset();
    };
  }

  return (
    <ConfirmDialog
      open
      title="New API Token"
      description="It can publish releases in your name, and do nothing else."
      confirmLabel="Create Token"
      variant="primary"
      busy={creation.isPending}
      onConfirm={() => creation.mutate()}
      onCancel={onClose}
    >
      <TextField
        label="Name"
        hint="Where it will be used, such as GitHub Actions."
        autoComplete="off"
        value={name}
        error={fields.name}
        onChange={({ target }) => editing(setName)(target.value)}
      />
      <ChoiceField
        label="May publish"
        choices={SCOPES}
        value={scope}
        error={fields.script_ids}
        onChange={editing(setScope)}
      />
      {scope === 'chosen' && <ScriptChecklist chosen={chosen} onChange={editing(setChosen)} />}
      <ChoiceField label="Expires" choices={LIFETIMES} value={days} onChange={setDays} />
      {error && !fields.name && !fields.script_ids && (
        <Alert tone="danger">{messageOf(error)}</Alert>
      )}
    </ConfirmDialog>
  );
}
