import { useBlocker } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';

const always = (): boolean => true;

/** Asks before a link, the Back button or closing the tab loses what was typed. */
export function UnsavedChangesGuard({ when }: { when: boolean }): ReactElement {
  const blocker = useBlocker({ shouldBlockFn: always, disabled: !when, withResolver: true });
  return (
    <ConfirmDialog
      open={blocker.status === 'blocked'}
      title="Discard unsaved changes?"
      description="If you leave now, the changes you made here will be lost."
      confirmLabel="Discard Changes"
      cancelLabel="Keep Editing"
      onConfirm={() => blocker.proceed?.()}
      onCancel={() => blocker.reset?.()}
    />
  );
}
