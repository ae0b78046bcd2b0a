import type { ReactElement } from 'react';
import { Checkbox } from '#web/ui/field.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useCategories } from '../../categories/queries.ts';
import { FieldGroup } from '../../kit/field-group.tsx';
import type { Field } from '../form/use-script-form.ts';

export function CategoryField({ id, value, error, onChange }: Field<string[]>): ReactElement {
  const { data: categories, isPending, isLoadingError, refetch } = useCategories();

  function choose(categoryId: string, chosen: boolean): void {
    // One that was deleted meanwhile has no box left to untick.
    const others = value.filter(
      (other) => other !== categoryId && categories?.some((known) => known.id === other),
    );
    onChange(chosen ? [...others, categoryId] : others);
  }

  return (
    <FieldGroup id={id} label="Categories" error={error}>
      {isPending && <Skeleton className="h-13" />}
      {isLoadingError && (
        <RetryAlert onRetry={refetch}>
          Failed to load categories. Please refresh the page and try again.
        </RetryAlert>
      )}
      {categories?.length === 0 && (
        <p className="text-sm text-muted">
          There are no categories yet.{' '}
          <a href="/admin/categories" target="_blank" className="inline-link">
            Add one in a new tab
          </a>
          , and it will appear here.
        </p>
      )}
      <div className="grid grid-cols-2 gap-x-4 gap-y-1 sm:grid-cols-3">
        {categories?.map((category) => (
          <Checkbox
            key={category.id}
            label={category.name}
            checked={value.includes(category.id)}
            onChange={({ target }) => choose(category.id, target.checked)}
            className="wrap-anywhere"
          />
        ))}
      </div>
    </FieldGroup>
  );
}
