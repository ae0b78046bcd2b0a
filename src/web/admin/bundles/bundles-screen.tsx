import { useQuery } from '@tanstack/react-query';
import { Boxes, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminBundle } from '#domain/bundles/bundle.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { DeleteDialog } from '../kit/delete-dialog.tsx';
import { formatAmount } from '../kit/format-figures.ts';
import { IconButton } from '../kit/icon-button.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { BundleDialog } from './bundle-dialog.tsx';
import { BUNDLE_STATES } from './bundle-states.ts';

const FACT_COLUMNS: Column<AdminBundle>[] = [
  {
    header: 'Name',
    kind: 'title',
    cell: ({ name }) => <span className="font-medium">{name}</span>,
  },
  {
    header: 'Scripts',
    kind: 'main',
    cell: ({ scripts }) => (
      <span className="text-muted">{scripts.map(({ name }) => name).join(', ')}</span>
    ),
  },
  { header: 'Price', kind: 'figure', cell: ({ price, currency }) => formatAmount(price, currency) },
  {
    header: 'Status',
    cell: ({ state }) => (
      <Badge tone={BUNDLE_STATES[state].tone}>{BUNDLE_STATES[state].label}</Badge>
    ),
  },
];

export function BundlesScreen(): ReactElement {
  const bundles = useQuery({ queryKey: ['bundles'], queryFn: () => api('GET /admin/bundles') });
  const [editing, setEditing] = useState<{ bundle?: AdminBundle } | null>(null);
  const [deleting, setDeleting] = useState<AdminBundle | null>(null);

  const actions: Column<AdminBundle> = {
    header: 'Actions',
    kind: 'actions',
    cell: (bundle) => (
      <>
        <IconButton
          icon={Pencil}
          label={`Edit ${bundle.name}`}
          onClick={() => setEditing({ bundle })}
        />
        <IconButton
          icon={Trash2}
          label={`Delete ${bundle.name}`}
          danger
          onClick={() => setDeleting(bundle)}
        />
      </>
    ),
  };

  return (
    <>
      <PageHeader
        title="Bundles"
        description="Several scripts at one price. Someone who owns part of a bundle pays only for the rest."
        actions={
          <Button onClick={() => setEditing({})}>
            <Plus />
            New Bundle
          </Button>
        }
      />
      {bundles.isLoadingError ? (
        <LoadFailure
          title="Failed to load bundles"
          detail={messageOf(bundles.error)}
          onRetry={bundles.refetch}
        />
      ) : (
        <DataTable
          label="Bundles"
          columns={[...FACT_COLUMNS, actions]}
          rows={bundles.data}
          empty={
            <EmptyState
              icon={Boxes}
              title="No bundles yet"
              action={
                <Button variant="secondary" onClick={() => setEditing({})}>
                  Create the First Bundle
                </Button>
              }
            >
              Choose scripts that go well together, and give them one price.
            </EmptyState>
          }
        />
      )}
      {editing && <BundleDialog bundle={editing.bundle} onClose={() => setEditing(null)} />}
      {deleting && (
        <DeleteDialog
          name={deleting.name}
          question="Its scripts stay on sale at their own prices, and past orders do not change."
          failure="Failed to delete bundle"
          remove={() => api('DELETE /admin/bundles/{id}', { params: { id: deleting.id } })}
          onDeleted={() => toastSuccess('Bundle deleted')}
          onClose={() => setDeleting(null)}
        />
      )}
    </>
  );
}
