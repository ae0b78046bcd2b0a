import { type ReactElement, useState } from 'react';
import type { AdminUser } from '#domain/users/admin-user.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { ChoiceField } from '../../kit/choice-field.tsx';
import { toastSuccess } from '../../kit/toast.ts';
import { useWrite } from '../../kit/use-write.ts';
import { useScripts } from '../../scripts/queries.ts';

interface GrantDialogProps {
  user: AdminUser;
  onClose: () => void;
}

export function GrantDialog({ user, onClose }: GrantDialogProps): ReactElement {
  const scripts = useScripts();
  const [scriptId, setScriptId] = useState('');
  const [problem, setProblem] = useState<string>();
  const grant = useWrite(async () => {
    const call = { params: { id: user.id }, body: { script_id: scriptId } };
    toastSuccess((await apiReply('POST /admin/users/{id}/licences', call)).message);
    onClose();
  });

  const held = user.licences.filter(({ status }) => status !== 'revoked');
  const choices = (scripts.data ?? [])
    .filter(({ id, status }) => status === 'active' && !held.some((l) => l.script_id === id))
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));

  function confirm(): void {
    if (scriptId === '') setProblem('Please choose a script');
    else grant.mutate(undefined, { onError: (error) => setProblem(messageOf(error)) });
  }

  return (
    <ConfirmDialog
      open
      title="Grant a Script"
      description="They can download it from the script's page at once. No order is made and no email is sent."
      confirmLabel="Grant"
      variant="primary"
      busy={grant.isPending}
      onConfirm={confirm}
      onCancel={onClose}
    >
      <ChoiceField
        label="Script"
        hint="Scripts on sale that they do not have yet."
        choices={[
          { value: '', label: scripts.isPending ? 'Loading...' : 'Choose a script' },
          ...choices,
        ]}
        value={scriptId}
        error={scripts.isLoadingError ? 'Failed to load scripts data' : problem}
        onChange={(id) => {
          setScriptId(id);
          setProblem(undefined);
        }}
      />
    </ConfirmDialog>
  );
}
