import { type ReactElement, useState } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { TextArea } from '#web/ui/field.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { toastSuccess } from '../../kit/toast.ts';
import { UnsavedChangesGuard } from '../../kit/unsaved-changes-guard.tsx';
import { useWrite } from '../../kit/use-write.ts';

export function OrderNotes({ order }: { order: AdminPurchase }): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? order.notes;
  const saving = useWrite((notes: string) =>
    apiReply('PUT /admin/purchases/{id}/notes', { params: { id: order.id }, body: { notes } }),
  );

  return (
    <Panel flush title="Notes">
      <form
        className="space-y-3 p-5"
        onSubmit={(event) => {
          event.preventDefault();
          saving.mutate(text, { onSuccess: ({ message }) => toastSuccess(message) });
        }}
      >
        <TextArea
          label="Notes"
          hideLabel
          hint="Only admins see these."
          value={text}
          onChange={({ target }) => setTyped(target.value)}
          error={saving.error ? messageOf(saving.error, 'The notes were not saved') : undefined}
        />
        <Button type="submit" variant="secondary" busy={saving.isPending}>
          Save Notes
        </Button>
      </form>
      <UnsavedChangesGuard when={text.trim() !== order.notes} />
    </Panel>
  );
}
