import { type ReactElement, type SubmitEvent, useRef, useState } from 'react';
import type { Category } from '#domain/catalogue/script.ts';
import { ApiFailure, failedWith } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { TextField } from '#web/ui/field.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { toastFailure, toastProblem, toastSuccess } from '../kit/toast.ts';
import { UnsavedChangesGuard } from '../kit/unsaved-changes-guard.tsx';
import { useWrite } from '../kit/use-write.ts';

const NAME_REQUIRED = 'Category name is required';

const ADDING = {
  title: 'New Category',
  submit: 'Create Category',
  done: 'Category created successfully',
  failed: 'Failed to create category',
};

const EDITING = {
  title: 'Edit Category',
  submit: 'Update Category',
  done: 'Category updated successfully',
  failed: 'Failed to update category',
};

interface CategoryFormProps {
  /** Left out to add a category. */
  category?: Category;
  onClose: () => void;
}

export function CategoryForm({ category, onClose }: CategoryFormProps): ReactElement {
  const texts = category ? EDITING : ADDING;
  const saved = { name: category?.name ?? '', description: category?.description ?? '' };
  const [body, setBody] = useState(saved);
  const [errors, setErrors] = useState<Record<string, string | undefined>>({});
  const nameField = useRef<HTMLInputElement>(null);
  const save = useWrite(() =>
    category
      ? api('PUT /scripts/categories/{id}', { params: { id: category.id }, body })
      : api('POST /scripts/categories', { body }),
  );

  function change(field: keyof typeof body, value: string): void {
    setBody({ ...body, [field]: value });
    setErrors({ ...errors, [field]: undefined });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (body.name.trim() === '') {
      setErrors({ name: NAME_REQUIRED });
      toastProblem(NAME_REQUIRED);
      nameField.current?.focus();
      return;
    }
    save.mutate(undefined, {
      onSuccess: () => {
        toastSuccess(texts.done);
        onClose();
      },
      onError: (error) => {
        toastFailure(error, texts.failed);
        if (error instanceof ApiFailure) setErrors(error.fields);
        if (failedWith(error, 'name_taken')) setErrors({ name: error.message });
      },
    });
  }

  return (
    <Panel title={texts.title} className="mb-4">
      <form aria-label={texts.title} noValidate onSubmit={submit}>
        <div className="grid gap-4 md:grid-cols-3">
          <TextField
            ref={nameField}
            label="Name"
            required
            autoFocus
            autoComplete="off"
            value={body.name}
            error={errors.name}
            onChange={({ target }) => change('name', target.value)}
          />
          <TextField
            label="Description (optional)"
            autoComplete="off"
            value={body.description}
            error={errors.description}
            onChange={({ target }) => change('description', target.value)}
            className="md:col-span-2"
          />
        </div>
        <div className="mt-5 flex justify-end gap-2">
          <Button variant="secondary" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" busy={save.isPending}>
            {texts.submit}
          </Button>
        </div>
      </form>
      <UnsavedChangesGuard
        when={body.name !== saved.name || body.description !== saved.description}
      />
    </Panel>
  );
}
