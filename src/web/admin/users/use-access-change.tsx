import type { UseMutationResult } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { AdminUserSummary } from '#domain/users/admin-user.ts';
import { refreshUser, useAuth } from '#web/api/session.ts';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';

interface AccessChange<Value> {
  request: (value: Value) => void;
  write: UseMutationResult<void, Error, Value>;
  dialog: ReactElement;
}

/** A change of role or status. Only one to the admin's own account, which they cannot undo, asks first. */
export function useAccessChange<Value extends string>(
  user: AdminUserSummary,
  send: (value: Value) => Promise<{ message: string }>,
  onError?: (error: Error) => void,
): AccessChange<Value> {
  const isSelf = useAuth().user?.id === user.id;
  const [asked, setAsked] = useState<Value | null>(null);
  const write = useWrite(async (value: Value) => {
    toastSuccess((await send(value)).message);
    if (isSelf) await refreshUser();
  });
  const apply = (value: Value): void =>
    write.mutate(value, { onError, onSettled: () => setAsked(null) });

  return {
    request: isSelf ? setAsked : apply,
    write,
    dialog: (
      <ConfirmDialog
        open={asked !== null}
        title="Give up your own access?"
        description="You will leave the admin at once, and only another administrator can let you back in."
        confirmLabel="Give Up Access"
        busy={write.isPending}
        onConfirm={() => {
          if (asked !== null) apply(asked);
        }}
        onCancel={() => setAsked(null)}
      />
    ),
  };
}
