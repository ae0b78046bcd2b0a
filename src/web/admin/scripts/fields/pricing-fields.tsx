import type { ReactElement } from 'react';
import { formatMoney, isBelowMinimum, MINIMUM_ORDER_CENTS } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { useStoreProfile } from '../../kit/store-profile.ts';
import type { Field, ScriptForm } from '../form/use-script-form.ts';
import { PricingNotice } from '../pricing-notice.tsx';
import { bindCheckbox, bindText } from './bind.ts';

interface PriceFieldProps {
  label: string;
  field: Field<string>;
  /** What a price of zero means here. */
  whenFree: string;
}

function PriceField({ label, field, whenFree }: PriceFieldProps): ReactElement {
  const { currency } = useStoreProfile();
  const cents = parseAmount(field.value);

  function reading(): ReactElement | string {
    if (cents === null) return 'For example 19.99';
    if (cents === 0) return whenFree;
    if (!isBelowMinimum(cents)) return `Shown as ${formatMoney(cents, currency)}`;
    return (
      <span className="font-medium text-warning">
        Below the {formatMoney(MINIMUM_ORDER_CENTS, currency)} minimum order, so it cannot be bought
        on its own.
      </span>
    );
  }

  // Not a number field, which would refuse `19,99` and `$19.99`.
  return (
    <TextField
      label={`${label} (${currency})`}
      required
      inputMode="decimal"
      autoComplete="off"
      hint={<span aria-live="polite">{reading()}</span>}
      {...bindText(field)}
    />
  );
}

export function PricingFields({ form }: { form: ScriptForm }): ReactElement {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const zone = `${timeZone.replaceAll('_', ' ')} time.`;

  return (
    <>
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <PriceField label="Price" field={form.field('price')} whenFree="The script is free." />
        <Checkbox
          label="Put this script on sale"
          className="col-span-full"
          {...bindCheckbox(form.field('sale_active'))}
        />
        {form.values.sale_active && (
          <>
            <PriceField
              label="Sale Price"
              field={form.field('sale_price')}
              whenFree="The script is free during the sale."
            />
            <TextField
              label="Sale Start (optional)"
              type="datetime-local"
              max="9999-12-31T00:00"
              hint={`${zone} Empty starts it at once.`}
              className="col-start-1"
              {...bindText(form.field('sale_start_date'))}
            />
            <TextField
              label="Sale End (optional)"
              type="datetime-local"
              max="9999-12-31T00:00"
              hint={`${zone} Empty keeps it running.`}
              {...bindText(form.field('sale_end_date'))}
            />
          </>
        )}
      </div>
      <PricingNotice />
    </>
  );
}
