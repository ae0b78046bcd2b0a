import { CirclePause, CirclePlay, Eye, History, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { api } from '#web/api/client.ts';
import { IconAnchor, IconButton, IconLink } from '../../kit/icon-button.tsx';
import { toastFailure, toastSuccess } from '../../kit/toast.ts';
import { useWrite } from '../../kit/use-write.ts';
import { hasShopPage } from '../script-status.ts';

interface ScriptActionsProps {
  script: ScriptSummary;
  onDelete: () => void;
}

export function ScriptActions({ script, onDelete }: ScriptActionsProps): ReactElement {
  const { id, name } = script;
  const isActive = script.status === 'active';
  const status = isActive ? 'inactive' : 'active';
  const toggle = useWrite(() =>
    api('PUT /scripts/{id}', { params: { id }, body: { status, is_published: !isActive } }),
  );

  function toggleStatus(): void {
    if (toggle.isPending) return;
    // Awaited here, because under a status filter the row is gone before a callback could run.
    toggle.mutateAsync().then(
      () => toastSuccess(`Script status updated to ${status}`),
      (error: unknown) => toastFailure(error, 'Failed to update script status'),
    );
  }

  return (
    <>
      {hasShopPage(script.status) ? (
        <IconAnchor icon={Eye} label={`View ${name}`} href={`/packages/${id}`} />
      ) : (
        <IconLink
          icon={Eye}
          label={`View ${name}`}
          to="/admin/scripts/$id/preview"
          params={{ id }}
        />
      )}
      <IconLink icon={Pencil} label={`Edit ${name}`} to="/admin/scripts/$id/edit" params={{ id }} />
      <IconLink
        icon={History}
        label={`Releases of ${name}`}
        to="/admin/scripts/$id/releases"
        params={{ id }}
      />
      <IconButton
        icon={isActive ? CirclePause : CirclePlay}
        label={`${isActive ? 'Deactivate' : 'Activate'} ${name}`}
        aria-disabled={toggle.isPending}
        onClick={toggleStatus}
      />
      <IconButton icon={Trash2} label={`Delete ${name}`} danger onClick={onDelete} />
    </>
  );
}
