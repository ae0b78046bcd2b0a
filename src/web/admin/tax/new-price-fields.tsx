import type { ReactElement } from 'react';
import { type Currency, isBelowMinimum } from '#domain/money/money.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { TextField } from '#web/ui/field.tsx';
import { formatAmount } from '../kit/format-figures.ts';
import type { NewPrice, TypedPrice } from './new-prices.ts';

interface NewPriceFieldsProps {
  entry: NewPrice;
  from: Currency;
  to: Currency;
  showProblems: boolean;
  onChange: (typed: TypedPrice) => void;
}

export function NewPriceFields(props: NewPriceFieldsProps): ReactElement {
  const { entry, from, to, showProblems, onChange } = props;
  const { script, typed, problems } = entry;

  const field = (name: keyof TypedPrice, label: string, before: number): ReactElement => (
    <TextField
      label={`${label} (${to})`}
      inputMode="decimal"
      autoComplete="off"
      value={typed[name]}
      onChange={({ target }) => onChange({ ...typed, [name]: target.value })}
      error={showProblems ? problems[name] : undefined}
      hint={
        isBelowMinimum(parseAmount(typed[name]) ?? 0)
          ? 'Below the minimum order'
          : `Now ${formatAmount(before, from)}`
      }
    />
  );

  return (
    <li className="p-3">
      <fieldset className="grid min-w-0 grid-cols-2 gap-3">
        <legend className="mb-2 font-semibold wrap-anywhere">{script.name}</legend>
        {field('price', 'Price', script.price)}
        {script.sale_price !== null && field('sale', 'Sale price', script.sale_price)}
      </fieldset>
    </li>
  );
}
