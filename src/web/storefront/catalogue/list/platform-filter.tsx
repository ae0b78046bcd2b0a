import type { ReactElement } from 'react';
import { frameworkNames, gameNames } from '#domain/resources/platforms.ts';
import { SelectField } from '#web/ui/field.tsx';
import type { FilterControls } from './use-filters.ts';

const CHOICES = [
  { field: 'game', label: 'Game', names: gameNames },
  { field: 'framework', label: 'Framework', names: frameworkNames },
] as const;

export function PlatformFilter({ controls }: { controls: FilterControls }): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-2 lg:grid-cols-1">
      {CHOICES.map(({ field, label, names }) => (
        <SelectField
          key={field}
          name={field}
          label={label}
          hideLabel
          value={controls.filters[field] ?? ''}
          onChange={(event) => controls.choose({ [field]: event.target.value || null })}
        >
          <option value="">Any {field}</option>
          {Object.entries(names).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}
