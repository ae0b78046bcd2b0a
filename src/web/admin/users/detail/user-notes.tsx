import { type ReactElement, type SubmitEvent, useState } from 'react';
import type { AdminUser } from '#domain/users/admin-user.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { TextArea } from '#web/ui/field.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { toastSuccess } from '../../kit/toast.ts';
import { UnsavedChangesGuard } from '../../kit/unsaved-changes-guard.tsx';
import { useWrite } from '../../kit/use-write.ts';

export function UserNotes({ user }: { user: AdminUser }): ReactElement {
  const [draft, setDraft] = useState<string | null>(null);
  const notes = draft ?? user.notes;
  const save = useWrite(() =>
    apiReply('PUT /admin/users/{id}/notes', { params: { id: user.id }, body: { notes } }),
  );

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    save.mutate(undefined, {
      onSuccess: ({ message }) => {
        toastSuccess(message);
        // Whatever was typed during the save stays.
        setDraft((typed) => (typed === notes ? null : typed));
      },
    });
  }

  return (
    <Panel title="Notes" description="Only admins see these." className="flex flex-col">
      <form onSubmit={submit} className="flex flex-1 flex-col gap-3">
        <TextArea
          label="Notes"
          hideLabel
          rows={4}
          value={notes}
          error={save.error ? messageOf(save.error, 'Failed to save notes') : undefined}
          onChange={({ target }) => setDraft(target.value)}
          className="flex flex-1 flex-col [&_textarea]:flex-1"
        />
        <Button type="submit" variant="secondary" busy={save.isPending} className="self-end">
          Save Notes
        </Button>
      </form>
      <UnsavedChangesGuard when={notes.trim() !== user.notes} />
    </Panel>
  );
}
