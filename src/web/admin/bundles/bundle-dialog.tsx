import { type ReactElement, useState } from 'react';
import type { AdminBundle } from '#domain/bundles/bundle.ts';
import { ApiFailure, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { ConfirmDialog } from '#web/ui/confirm-dialog.tsx';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { FieldGroup } from '../kit/field-group.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { ScriptChecklist } from '../scripts/script-checklist.tsx';
import { BUNDLE_STATES } from './bundle-states.ts';
import { PricePreview } from './price-preview.tsx';

interface BundleDialogProps {
  /** Left out to create a bundle. */
  bundle?: AdminBundle;
  onClose: () => void;
}

export function BundleDialog({ bundle, onClose }: BundleDialogProps): ReactElement {
  const { currency } = useStoreProfile();
  const [values, setValues] = useState({
    name: bundle?.name ?? '',
    description: bundle?.description ?? '',
    price: bundle?.price.toFixed(2) ?? '',
    script_ids: bundle?.scripts.map(({ id }) => id) ?? [],
    is_active: bundle?.is_active ?? true,
    expected_currency: currency,
  });
  const save = useWrite(() =>
    bundle
      ? api('PUT /admin/bundles/{id}', {
          params: { id: bundle.id },
          body: { ...values, base_updated_at: bundle.updated_at },
        })
      : api('POST /admin/bundles', { body: values }),
  );
  const errors = save.error instanceof ApiFailure ? save.error.fields : {};
  const advice = bundle && BUNDLE_STATES[bundle.state].advice;

  function change(edit: Partial<typeof values>): void {
    setValues({ ...values, ...edit });
    if (save.error) save.reset();
  }

  function onSuccess(): void {
    toastSuccess(bundle ? 'Bundle updated' : 'Bundle created');
    onClose();
  }

  return (
    <ConfirmDialog
      open
      wide
      title={bundle ? 'Edit Bundle' : 'New Bundle'}
      confirmLabel={bundle ? 'Save Bundle' : 'Create Bundle'}
      variant="primary"
      busy={save.isPending}
      onConfirm={() => save.mutate(undefined, { onSuccess })}
      onCancel={onClose}
    >
      {advice && (
        <Alert tone="warning" title="Shoppers cannot see this bundle">
          {advice}
        </Alert>
      )}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField
          label="Name"
          required
          autoComplete="off"
          value={values.name}
          error={errors.name}
          onChange={({ target }) => change({ name: target.value })}
        />
        <TextField
          label={`Price (${currency})`}
          required
          inputMode="decimal"
          autoComplete="off"
          value={values.price}
          error={errors.price}
          onChange={({ target }) => change({ price: target.value })}
        />
        <TextField
          label="Description (optional)"
          autoComplete="off"
          value={values.description}
          error={errors.description}
          onChange={({ target }) => change({ description: target.value })}
          className="col-span-full"
        />
        <FieldGroup id="bundle-scripts" label="In the bundle" error={errors.script_ids}>
          <ScriptChecklist
            chosen={values.script_ids}
            onChange={(script_ids) => change({ script_ids })}
          />
        </FieldGroup>
        <PricePreview scriptIds={values.script_ids} typedPrice={values.price} />
      </div>
      <Checkbox
        label="Offer this bundle to shoppers"
        checked={values.is_active}
        onChange={({ target }) => change({ is_active: target.checked })}
      />
      {save.error && Object.keys(errors).length === 0 && (
        <Alert tone="danger">{messageOf(save.error)}</Alert>
      )}
    </ConfirmDialog>
  );
}
