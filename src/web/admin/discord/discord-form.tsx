import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { ConnectionChange, DiscordAdmin, RolesChange } from '#domain/discord/settings.ts';
import { ApiFailure, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { FormFooter } from '../kit/form-footer.tsx';
import { FormSection } from '../kit/form-section.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { UnsavedChangesGuard } from '../kit/unsaved-changes-guard.tsx';
import { useWrite } from '../kit/use-write.ts';
import { ConnectionFields } from './connection-fields.tsx';
import { ConnectionTest } from './connection-test.tsx';
import { RoleFields } from './role-fields.tsx';

const hasEdits = (edits: Record<string, unknown>) =>
  Object.values(edits).some((value) => value !== undefined);

export function DiscordForm({ saved }: { saved: DiscordAdmin }): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const [connection, setConnection] = useState<ConnectionChange>({});
  const [roles, setRoles] = useState<RolesChange>({});
  const isDirty = hasEdits(connection) || hasEdits(roles);

  // Roles are checked at Discord, so the connection goes first.
  const saving = useWrite(async () => {
    if (hasEdits(connection)) await api('PUT /admin/discord', { body: connection });
    if (hasEdits(roles)) await api('PUT /admin/discord/roles', { body: roles });
  });
  const { error } = saving;
  const errors = error instanceof ApiFailure ? error.fields : {};

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus(), [error]);

  function onSuccess(): void {
    toastSuccess('Discord settings saved');
    // Whatever was typed while the save was under way stays.
    setConnection((latest) => (latest === connection ? {} : latest));
    setRoles((latest) => (latest === roles ? {} : latest));
  }

  return (
    <form
      ref={form}
      noValidate
      aria-label="Discord settings"
      onSubmit={(event) => {
        event.preventDefault();
        saving.mutate(undefined, { onSuccess });
      }}
    >
      <FormSection
        title="Connection"
        description="Create an application in Discord's Developer Portal, and copy its details here."
      >
        <ConnectionFields saved={saved} edits={connection} onEdit={setConnection} errors={errors} />
        {saved.install_url && (
          // An edit starts afresh, since the last result was about other settings.
          <ConnectionTest key={String(isDirty)} installUrl={saved.install_url} isStale={isDirty} />
        )}
      </FormSection>
      <FormSection
        title="Roles"
        description="One role may serve several scripts. A linked member who owns none of them loses it, even if it was given by hand."
      >
        {saved.configured ? (
          <RoleFields saved={saved} edits={roles} onEdit={setRoles} errors={errors} />
        ) : (
          <p className="text-sm text-muted">Save the connection to choose from your roles.</p>
        )}
      </FormSection>
      <FormFooter
        status={isDirty && 'Unsaved changes'}
        notice={error && !hasEdits(errors) && <Alert tone="danger">{messageOf(error)}</Alert>}
      >
        <Button type="submit" busy={saving.isPending}>
          Save Discord Settings
        </Button>
      </FormFooter>
      <UnsavedChangesGuard when={isDirty} />
    </form>
  );
}
