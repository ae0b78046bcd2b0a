import type { ReactElement } from 'react';
import type { AdminUserSummary } from '#domain/users/admin-user.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatAmount } from '../kit/format-figures.ts';

const BADGES = {
  active: <Badge tone="success">Active</Badge>,
  suspended: <Badge tone="warning">Suspended</Badge>,
  banned: <Badge tone="danger">Banned</Badge>,
};

export function nameOf({ username }: AdminUserSummary): string {
  return username || 'Unknown User';
}

export function UserStatusBadge({ user }: { user: AdminUserSummary }): ReactElement {
  if (user.status === 'active' && user.invited) return <Badge tone="info">Invited</Badge>;
  return BADGES[user.status];
}

export function TotalSpent({ user }: { user: AdminUserSummary }): ReactElement {
  return (
    <>
      {formatAmount(user.total_spent, user.currency)}
      {user.other_spending.map(({ amount, currency }) => (
        <span key={currency} className="block text-xs text-muted">
          and {formatAmount(amount, currency)}
        </span>
      ))}
    </>
  );
}
