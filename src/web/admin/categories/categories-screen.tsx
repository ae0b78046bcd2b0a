import { Pencil, Plus, Tags, Trash2 } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Category } from '#domain/catalogue/script.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { DeleteDialog } from '../kit/delete-dialog.tsx';
import { IconButton } from '../kit/icon-button.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { CategoryForm } from './category-form.tsx';
import { useCategories } from './queries.ts';

const FACT_COLUMNS: Column<Category>[] = [
  {
    header: 'Name',
    kind: 'title',
    cell: ({ name }) => <span className="font-medium">{name}</span>,
  },
  {
    header: 'Description',
    kind: 'main',
    cell: ({ description }) => (
      <span className="text-muted">{description || <i>No description</i>}</span>
    ),
  },
  { header: 'Scripts', kind: 'figure', cell: (category) => category.script_count },
];

export function CategoriesScreen(): ReactElement {
  const categories = useCategories();
  const [form, setForm] = useState<{ category?: Category } | null>(null);
  const [deleting, setDeleting] = useState<Category | null>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  function closeForm(): void {
    // The button takes the focus only once it is enabled again.
    flushSync(() => setForm(null));
    addButton.current?.focus();
  }

  const actions: Column<Category> = {
    header: 'Actions',
    kind: 'actions',
    cell: (category) => (
      <>
        <IconButton
          icon={Pencil}
          label={`Edit ${category.name}`}
          disabled={form !== null}
          onClick={() => setForm({ category })}
        />
        <IconButton
          icon={Trash2}
          label={`Delete ${category.name}`}
          danger
          disabled={form !== null}
          onClick={() => setDeleting(category)}
        />
      </>
    ),
  };

  return (
    <>
      <PageHeader
        title="Categories"
        description="Shoppers filter the catalogue by these. Every script needs at least one."
        actions={
          <Button ref={addButton} disabled={form !== null} onClick={() => setForm({})}>
            <Plus />
            Add New Category
          </Button>
        }
      />
      {form && <CategoryForm category={form.category} onClose={closeForm} />}
      {categories.isLoadingError ? (
        <LoadFailure
          title="Failed to load categories"
          detail={messageOf(categories.error)}
          onRetry={categories.refetch}
        />
      ) : (
        <DataTable
          label="Categories"
          columns={[...FACT_COLUMNS, actions]}
          rows={categories.data}
          empty={
            <EmptyState
              icon={Tags}
              title="No categories found"
              action={
                !form && (
                  <Button variant="secondary" onClick={() => setForm({})}>
                    Create the First Category
                  </Button>
                )
              }
            >
              Add one, such as Vehicles or Jobs, before you create a script.
            </EmptyState>
          }
        />
      )}
      {deleting && (
        <DeleteDialog
          name={deleting.name}
          question="Are you sure you want to delete this category? This action cannot be undone."
          failure="Failed to delete category. It may be in use by scripts."
          remove={() => api('DELETE /scripts/categories/{id}', { params: { id: deleting.id } })}
          onDeleted={() => toastSuccess('Category deleted successfully')}
          onClose={() => setDeleting(null)}
        />
      )}
    </>
  );
}
