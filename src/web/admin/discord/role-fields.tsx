import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { DiscordAdmin, RolesChange, ServerRole } from '#domain/discord/settings.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { SelectField, TextField } from '#web/ui/field.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';

/** Each list has up to 250 roles, and a store up to a thousand scripts. */
const SHOWN_SCRIPTS = 30;

interface RoleSelectProps {
  label: string;
  hint?: string;
  error: string | undefined;
  roles: ServerRole[];
  value: string | null;
  onChange: (roleId: string | null) => void;
}

function RoleSelect({ roles, value, onChange, ...field }: RoleSelectProps): ReactElement {
  const isGone = value !== null && !roles.some(({ id }) => id === value);
  return (
    <SelectField
      {...field}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || null)}
    >
      <option value="">No role</option>
      {isGone && <option value={value}>A role that no longer exists</option>}
      {roles.map(({ id, name, problem }) => (
        <option key={id} value={id} disabled={problem !== null}>
          {problem ? `${name} (${problem})` : name}
        </option>
      ))}
    </SelectField>
  );
}

interface RoleFieldsProps {
  saved: DiscordAdmin;
  edits: RolesChange;
  onEdit: (edits: RolesChange) => void;
  errors: Record<string, string>;
}

const editedOr = (edit: string | null | undefined, saved: string | null) =>
  edit === undefined ? saved : edit;

export function RoleFields({ saved, edits, onEdit, errors }: RoleFieldsProps): ReactElement {
  const [search, setSearch] = useState('');
  const roles = useQuery({
    queryKey: ['discord-roles'],
    queryFn: () => api('GET /admin/discord/roles'),
    // A refused call must not be repeated unasked.
    refetchOnWindowFocus: false,
    gcTime: 0,
  });

  if (roles.error) {
    const detail = messageOf(roles.error);
    return <LoadFailure title="Failed to load the roles" detail={detail} onRetry={roles.refetch} />;
  }
  if (!roles.data) return <Skeleton className="h-60" />;

  const term = search.trim().toLowerCase();
  const matching = saved.scripts.filter(({ name }) => name.toLowerCase().includes(term));
  const shown = saved.scripts.filter(
    (script) => matching.slice(0, SHOWN_SCRIPTS).includes(script) || errors[`scripts.${script.id}`],
  );

  return (
    <>
      <RoleSelect
        label="Customer Role"
        hint="For everyone who owns at least one script."
        error={errors.customer_role_id}
        roles={roles.data}
        value={editedOr(edits.customer_role_id, saved.customer_role_id)}
        onChange={(customer_role_id) => onEdit({ ...edits, customer_role_id })}
      />
      {saved.scripts.length > SHOWN_SCRIPTS && (
        <TextField
          type="search"
          label="Find a script"
          hint={`Showing ${shown.length} of ${saved.scripts.length} scripts.`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div className="grid grid-cols-1 gap-5 border-t pt-5 empty:hidden sm:grid-cols-2">
        {shown.map(({ id, name, role_id }) => (
          <RoleSelect
            key={id}
            label={name}
            error={errors[`scripts.${id}`]}
            roles={roles.data}
            value={editedOr(edits.scripts?.[id], role_id)}
            onChange={(role) => onEdit({ ...edits, scripts: { ...edits.scripts, [id]: role } })}
          />
        ))}
      </div>
    </>
  );
}
