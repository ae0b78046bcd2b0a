import type { ReactElement } from 'react';
import type { Currency } from '#domain/money/money.ts';
import { TextField } from '#web/ui/field.tsx';
import type { PriceRange } from './price-range.ts';
import type { FilterControls } from './use-filters.ts';

const LIMITS = [
  { field: 'min', label: 'Minimum price', placeholder: 'Min' },
  { field: 'max', label: 'Maximum price', placeholder: 'Max' },
] as const;

interface PriceFilterProps {
  controls: FilterControls;
  problem: PriceRange['problem'];
  currency: Currency;
}

export function PriceFilter({ controls, problem, currency }: PriceFilterProps): ReactElement {
  return (
    <div role="group" aria-labelledby="price-filter">
      <div className="flex items-center gap-2 lg:grid lg:grid-cols-2">
        <h2 id="price-filter" className="col-span-2 shrink-0 pr-2 text-sm font-medium">
          Price <span className="font-normal text-muted">({currency})</span>
        </h2>
        {LIMITS.map(({ field, label, placeholder }) => (
          <TextField
            key={field}
            name={field}
            label={label}
            hideLabel
            placeholder={placeholder}
            inputMode="decimal"
            autoComplete="off"
            maxLength={12}
            className="flex-1"
            value={controls.filters[field]}
            onChange={(event) => controls.type(field, event.target.value)}
            {...(problem?.field === field && {
              'aria-invalid': true,
              'aria-describedby': 'price-problem',
            })}
          />
        ))}
      </div>
      {problem && (
        <p id="price-problem" role="alert" className="mt-1.5 text-sm text-danger">
          {problem.message}
        </p>
      )}
    </div>
  );
}
