import type { ReactElement } from 'react';
import { TextArea, TextField } from '#web/ui/field.tsx';
import { ChoiceField } from '../kit/choice-field.tsx';
import { COUNTRY_CHOICES } from './country-choices.ts';
import type { TaxFieldsProps } from './tax-values.ts';

export function InvoiceFields({ values, problems, edit }: TaxFieldsProps): ReactElement {
  return (
    <>
      <TextField
        label="Business name"
        autoComplete="organization"
        value={values.seller_name}
        onChange={({ target }) => edit({ seller_name: target.value })}
        error={problems.seller_name}
      />
      <TextArea
        label="Business address"
        rows={3}
        value={values.seller_address}
        onChange={({ target }) => edit({ seller_address: target.value })}
        error={problems.seller_address}
      />
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <ChoiceField
          label="Business country"
          choices={COUNTRY_CHOICES}
          value={values.seller_country}
          onChange={(seller_country) => edit({ seller_country })}
          error={problems.seller_country}
        />
        <TextField
          label="VAT number"
          autoComplete="off"
          value={values.seller_vat_number}
          onChange={({ target }) => edit({ seller_vat_number: target.value })}
          error={problems.seller_vat_number}
        />
      </div>
    </>
  );
}
