import { Link } from '@tanstack/react-router';
import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AdminUserSummary } from '#domain/users/admin-user.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import type { Column } from '../../kit/data-table.tsx';
import { countOf } from '../../kit/format-figures.ts';
import { IconLink } from '../../kit/icon-button.tsx';
import { RoleSelect } from '../role-select.tsx';
import { UserActions } from '../user-actions.tsx';
import { nameOf, TotalSpent, UserStatusBadge } from '../user-labels.tsx';

function Identity({ user }: { user: AdminUserSummary }): ReactElement {
  return (
    <div className="flex items-center gap-3">
      <Avatar user={user} />
      <div className="grid">
        <div className="flex min-w-0 items-baseline gap-2">
          <Link
            to="/admin/users/$id"
            params={{ id: user.id }}
            className="truncate rounded font-medium hover:text-link"
          >
            {nameOf(user)}
          </Link>
          <span title={user.id} className="font-mono text-xs text-muted">
            {user.id.slice(0, 8)}
          </span>
        </div>
        <p className="truncate text-xs text-muted">{user.email}</p>
      </div>
    </div>
  );
}

export function userColumns(
  onDelete: (user: AdminUserSummary) => void,
): Column<AdminUserSummary>[] {
  return [
    {
      header: 'User',
      kind: 'main',
      cell: (user) => <Identity user={user} />,
      skeleton: (
        <div className="flex items-center gap-3">
          <Skeleton className="size-10 shrink-0 rounded-full!" />
          <Skeleton className="h-4 w-40" />
        </div>
      ),
    },
    { header: 'Status', cell: (user) => <UserStatusBadge user={user} /> },
    { header: 'Role', cell: (user) => <RoleSelect user={user} /> },
    { header: 'Registered', cell: (user) => formatDate(user.created_at) },
    {
      header: 'Purchases',
      kind: 'figure',
      cell: (user) => countOf(user.completed_purchases, 'item'),
    },
    { header: 'Total Spent', kind: 'figure', cell: (user) => <TotalSpent user={user} /> },
    {
      header: 'Actions',
      kind: 'actions',
      cell: (user) => (
        <>
          <IconLink
            to="/admin/users/$id"
            params={{ id: user.id }}
            icon={Eye}
            label={`View ${nameOf(user)}`}
          />
          <UserActions compact user={user} onDelete={() => onDelete(user)} />
        </>
      ),
      skeleton: <Skeleton className="h-4 w-32 shrink-0" />,
    },
  ];
}
