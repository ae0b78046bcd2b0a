import type { ReactElement } from 'react';
import type { AdminUser } from '#domain/users/admin-user.ts';
import { formatDate, formatDateTime } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { FactList } from '../../kit/fact-list.tsx';
import { formatCount } from '../../kit/format-figures.ts';
import { RoleSelect } from '../role-select.tsx';
import { TotalSpent, UserStatusBadge } from '../user-labels.tsx';

export function UserFacts({ user }: { user: AdminUser }): ReactElement {
  return (
    <Panel title="Account">
      <FactList
        facts={{
          Status: <UserStatusBadge user={user} />,
          Role: <RoleSelect user={user} />,
          Name: `${user.first_name} ${user.last_name}`.trim() || 'N/A',
          'Email Verified': user.email_verified ? 'Yes' : 'No',
          Registered: formatDate(user.created_at),
          'Last Login': user.last_login ? formatDateTime(user.last_login) : 'Never',
          'Completed Purchases': formatCount(user.completed_purchases),
          'Total Spent': <TotalSpent user={user} />,
          ID: <span className="font-mono text-xs font-normal">{user.id}</span>,
        }}
      />
    </Panel>
  );
}
