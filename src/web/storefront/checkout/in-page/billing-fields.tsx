import type { ReactElement } from 'react';
import { countryCodes, countryName } from '#domain/tax/countries.ts';
import { Checkbox, SelectField, TextField } from '#web/ui/field.tsx';
import { buysAsBusiness, takesVatNumber } from './details.ts';
import type { OrderQuote } from './order-quote.ts';
import type { Checkout } from './use-checkout.ts';

export interface BillingForm extends Pick<
  Checkout,
  'asks' | 'choices' | 'field' | 'checkVatNumber' | 'isQuoteCurrent'
> {
  quote: Pick<OrderQuote, 'place' | 'vatProblem' | 'reverseCharge'> | undefined;
}

function CountryOptions(): ReactElement[] {
  return countryCodes
    .map((code) => ({ code, name: countryName(code) }))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ code, name }) => (
      <option key={code} value={code}>
        {name}
      </option>
    ));
}

/** What the register says of the number that is in the field now. */
function vatNotes({ quote, isQuoteCurrent, choices }: BillingForm): {
  hint: string;
  error?: string;
} {
  if (!isQuoteCurrent) return { hint: 'Checking...' };
  if (!choices.vatNumber || quote?.place.vatNumber !== choices.vatNumber)
    return { hint: "It is checked in the EU's VAT register." };
  if (quote.vatProblem)
    return { error: quote.vatProblem, hint: 'To go on without it, untick the box above.' };
  return {
    hint: quote.reverseCharge
      ? 'Confirmed. The reverse charge applies.'
      : 'Confirmed. Domestic VAT still applies.',
  };
}

export function BillingFields({ checkout }: { checkout: BillingForm }): ReactElement {
  const { asks, choices, field, checkVatNumber } = checkout;
  const isBusiness = buysAsBusiness(asks, choices);
  const vatNumber = field('vatNumber');
  const { hint, error } = vatNotes(checkout);
  const optional = <span className="font-normal text-muted"> (optional)</span>;

  return (
    <>
      <TextField
        label={<>Billing Address{!isBusiness && optional}</>}
        autoComplete="billing street-address"
        {...field('address')}
      />
      <SelectField
        label={<>Country{!asks.country && optional}</>}
        autoComplete="billing country"
        hint={asks.country && 'Your country decides the tax.'}
        {...field('country')}
      >
        <option value="">Choose a country</option>
        <CountryOptions />
      </SelectField>
      {takesVatNumber(asks, choices.country) && (
        <Checkbox label="I am buying for a business with a VAT number" {...field('isBusiness')} />
      )}
      {isBusiness && (
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="Business Name" autoComplete="organization" {...field('name')} />
          <TextField
            label="VAT Number"
            autoComplete="off"
            spellCheck={false}
            {...vatNumber}
            hint={hint}
            error={vatNumber.error ?? error}
            onBlur={checkVatNumber}
          />
        </div>
      )}
    </>
  );
}
