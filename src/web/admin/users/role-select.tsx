import type { ReactElement } from 'react';
import type { Role } from '#domain/accounts/user.ts';
import type { AdminUserSummary } from '#domain/users/admin-user.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { openOnKey } from '../kit/open-on-key.ts';
import { ChoiceField } from '../kit/choice-field.tsx';
import { useAccessChange } from './use-access-change.tsx';
import { ROLES } from './user-filters.ts';
import { nameOf } from './user-labels.tsx';

export function RoleSelect({ user }: { user: AdminUserSummary }): ReactElement {
  const { request, write, dialog } = useAccessChange(user, (role: Role) =>
    apiReply('PUT /admin/users/{id}/role', { params: { id: user.id }, body: { role } }),
  );
  return (
    <>
      <ChoiceField
        label={`Role of ${nameOf(user)}`}
        hideLabel
        choices={ROLES}
        value={write.isPending ? write.variables : user.role}
        onKeyDown={openOnKey}
        onChange={request}
        error={write.error ? messageOf(write.error, 'Failed to update user role') : undefined}
        className="w-26 max-w-full font-normal whitespace-normal [&_p]:text-xs [&_select]:h-8 [&_select]:pr-7 [&_svg]:top-2 [&_svg]:right-2"
      />
      {dialog}
    </>
  );
}
