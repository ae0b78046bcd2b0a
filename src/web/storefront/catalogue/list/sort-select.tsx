import type { ReactElement } from 'react';
import { SelectField } from '#web/ui/field.tsx';
import { isSearching, parseSort, sortInUse, sortLabels } from './filters.ts';
import type { FilterControls } from './use-filters.ts';

export function SortSelect({ controls }: { controls: FilterControls }): ReactElement {
  const sort = sortInUse(controls.filters);
  const isOffered = (name: string): boolean => {
    if (name === 'relevance') return isSearching(controls.filters);
    // Only an address can ask for popularity.
    return name !== 'popularity' || sort === name;
  };

  return (
    <SelectField
      name="sort"
      label="Sort by"
      hideLabel
      className="w-48 shrink-0 noscript:hidden"
      value={sort}
      onChange={(event) => controls.choose({ sort: parseSort(event.target.value) })}
    >
      {Object.entries(sortLabels)
        .filter(([name]) => isOffered(name))
        .map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
    </SelectField>
  );
}
