import { type ReactElement, useEffect, useRef, useState } from 'react';
import { DELIVERY_CONSENT } from '#domain/checkout/consent.ts';
import type { TaxSettings } from '#domain/tax/tax-settings.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { apiReply } from '#web/api/client.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Checkbox } from '#web/ui/field.tsx';
import { FormFooter } from '../kit/form-footer.tsx';
import { FormSection } from '../kit/form-section.tsx';
import { toastSuccess } from '../kit/toast.ts';
import { UnsavedChangesGuard } from '../kit/unsaved-changes-guard.tsx';
import { useWrite } from '../kit/use-write.ts';
import { InvoiceFields } from './invoice-fields.tsx';
import { RateFields } from './rate-fields.tsx';
import { checkValues, type TaxValues, toValues } from './tax-values.ts';

interface TaxFormProps {
  saved: TaxSettings;
  standardRates: Record<string, number>;
}

export function TaxForm({ saved, standardRates }: TaxFormProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState<Partial<TaxValues>>({});
  const [refusals, setRefusals] = useState(0);
  const saving = useWrite((body: TaxSettings) => apiReply('PUT /admin/tax', { body }));

  // A seller who starts to charge tax most likely needs consent too, but has the last word.
  const isTurningOn = saved.mode === 'off' && (edits.mode ?? 'off') !== 'off';
  const values = { ...toValues(saved), ...(isTurningOn && { require_consent: true }), ...edits };
  const isDirty = JSON.stringify(values) !== JSON.stringify(toValues(saved));
  const { settings, problems } = checkValues(values, saved);
  const edit = (change: Partial<TaxValues>): void => setEdits({ ...edits, ...change });
  const fields = { values, edit, problems: refusals > 0 ? problems : {} };

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus(), [refusals]);

  function onSuccess({ message }: { message: string }): void {
    toastSuccess(message);
    setRefusals(0);
    // Whatever was typed while the save was under way stays.
    setEdits((latest) => (latest === edits ? {} : latest));
  }

  return (
    <form
      ref={form}
      noValidate
      aria-label="Tax settings"
      onSubmit={(event) => {
        event.preventDefault();
        if (settings) saving.mutate(settings, { onSuccess });
        else setRefusals(refusals + 1);
      }}
    >
      <FormSection title="Rates" description="Orders already placed keep the tax that they had.">
        <RateFields {...fields} standardRates={standardRates} />
      </FormSection>
      <FormSection
        title="Invoice Details"
        description="Printed on invoices and credit notes, and needed once tax is on."
      >
        <InvoiceFields {...fields} />
      </FormSection>
      <FormSection
        title="Consent"
        description="Without it, consumers in the EU and UK may withdraw for 14 days."
      >
        <Checkbox
          label="Ask buyers to agree to immediate delivery before they pay"
          hint={`They tick: “${DELIVERY_CONSENT}”`}
          checked={values.require_consent}
          onChange={({ target }) => edit({ require_consent: target.checked })}
        />
      </FormSection>
      <FormFooter
        status={isDirty && 'Unsaved changes'}
        notice={
          saving.error && (
            <Alert tone="danger">{messageOf(saving.error, 'Failed to save tax settings')}</Alert>
          )
        }
      >
        <Button type="submit" busy={saving.isPending}>
          Save Tax Settings
        </Button>
      </FormFooter>
      <UnsavedChangesGuard when={isDirty} />
    </form>
  );
}
