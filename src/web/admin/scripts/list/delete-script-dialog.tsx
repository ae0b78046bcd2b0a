import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { api } from '#web/api/client.ts';
import { DeleteDialog } from '../../kit/delete-dialog.tsx';
import { toastSuccess } from '../../kit/toast.ts';

interface DeleteScriptDialogProps {
  script: ScriptSummary;
  onClose: () => void;
}

export function DeleteScriptDialog({ script, onClose }: DeleteScriptDialogProps): ReactElement {
  return (
    <DeleteDialog
      name={script.name}
      question="Are you sure you want to delete this script? This action cannot be undone."
      failure="Failed to delete script"
      remove={() => api('DELETE /scripts/{id}', { params: { id: script.id } })}
      onDeleted={({ archived }) =>
        toastSuccess(
          archived
            ? 'Script archived. Buyers keep their downloads.'
            : 'Script deleted successfully',
        )
      }
      onClose={onClose}
    >
      <p className="text-muted">
        A script that has been ordered is archived instead, and its buyers keep their downloads.
      </p>
    </DeleteDialog>
  );
}
