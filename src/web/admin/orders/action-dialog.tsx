import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';

interface ActionDialogProps {
  title: string;
  description: string;
  confirmLabel: string;
  variant?: 'primary' | 'danger';
  /** Shows what is wrong with the fields, and says whether to go on. */
  check?: () => boolean;
  act: () => Promise<{ message: string }>;
  onClose: () => void;
  children: ReactNode;
}

/** Confirms a decision about money. It is open while drawn, and a refusal stays in it. */
export function ActionDialog(props: ActionDialogProps): ReactElement {
  const { check = () => true, act, onClose, children, ...texts } = props;
  const queryClient = useQueryClient();
  const action = useWrite(act);

  function onSuccess({ message }: { message: string }): void {
    toastSuccess(message);
    onClose();
  }

  return (
    <ConfirmDialog
      open
      {...texts}
      busy={action.isPending}
      onConfirm={() => {
        if (check()) action.mutate(undefined, { onSuccess });
      }}
      onCancel={() => {
        // A failed attempt leaves a record, or means that the order has changed meanwhile.
        if (action.isError) void queryClient.invalidateQueries();
        onClose();
      }}
    >
      {children}
      {action.error && <Alert tone="danger">{messageOf(action.error)}</Alert>}
    </ConfirmDialog>
  );
}
