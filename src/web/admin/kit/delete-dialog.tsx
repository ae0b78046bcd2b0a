import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { useWrite } from './use-write.ts';

interface DeleteDialogProps<Result> {
  /** The name of what is deleted. */
  name: string;
  question: string;
  /** Shown when a failure comes without an explanation. */
  failure: string;
  remove: () => Promise<Result>;
  onDeleted: (result: Result) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Open for as long as it is drawn. A refusal stays in the dialog, where there is time to read it. */
export function DeleteDialog<Result>({
  name,
  question,
  failure,
  remove,
  onDeleted,
  onClose,
  children,
}: DeleteDialogProps<Result>): ReactElement {
  const deletion = useWrite(remove);
  const onSuccess = (result: Result): void => {
    onDeleted(result);
    onClose();
  };

  return (
    <ConfirmDialog
      open
      title={`Delete ${name}`}
      description={question}
      confirmLabel="Delete"
      busy={deletion.isPending}
      onConfirm={() => deletion.mutate(undefined, { onSuccess })}
      onCancel={onClose}
    >
      {deletion.error ? (
        <Alert tone="danger">{messageOf(deletion.error, failure)}</Alert>
      ) : (
        children
      )}
    </ConfirmDialog>
  );
}
