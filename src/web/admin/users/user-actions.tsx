import { Ban, CirclePause, CirclePlay, type LucideIcon, Trash2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AdminUserSummary, UserStatus } from '#domain/users/admin-user.ts';
import { apiReply } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { IconButton } from '../kit/icon-button.tsx';
import { toastFailure } from '../kit/toast.ts';
import { useAccessChange } from './use-access-change.tsx';
import { nameOf } from './user-labels.tsx';

interface Move {
  label: string;
  icon: LucideIcon;
  to: UserStatus;
}

const BAN: Move = { label: 'Ban', icon: Ban, to: 'banned' };

const MOVES: Record<UserStatus, Move[]> = {
  active: [{ label: 'Suspend', icon: CirclePause, to: 'suspended' }, BAN],
  suspended: [{ label: 'Activate', icon: CirclePlay, to: 'active' }, BAN],
  banned: [{ label: 'Unban', icon: Undo2, to: 'active' }],
};

interface UserActionsProps {
  user: AdminUserSummary;
  /** Icons alone, for a table's row. */
  compact?: boolean;
  onDelete: () => void;
}

export function UserActions({ user, compact = false, onDelete }: UserActionsProps): ReactElement {
  const { request, dialog } = useAccessChange(
    user,
    (status: UserStatus) =>
      apiReply('PUT /admin/users/{id}/status', { params: { id: user.id }, body: { status } }),
    (error) => toastFailure(error, 'Failed to update user status'),
  );

  const draw = (key: number | string, label: string, Icon: LucideIcon, onClick: () => void) =>
    compact ? (
      <IconButton
        key={key}
        icon={Icon}
        label={`${label} ${nameOf(user)}`}
        danger={Icon === Ban || Icon === Trash2}
        onClick={onClick}
      />
    ) : (
      <Button key={key} variant="secondary" onClick={onClick}>
        <Icon />
        {label}
      </Button>
    );

  // Keyed by place, so that the focus stays on Suspend as it turns into Activate.
  return (
    <>
      {MOVES[user.status].map(({ label, icon, to }, place) =>
        draw(place, label, icon, () => request(to)),
      )}
      {draw('delete', 'Delete', Trash2, onDelete)}
      {dialog}
    </>
  );
}
