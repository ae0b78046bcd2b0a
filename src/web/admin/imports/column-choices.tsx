import type { ReactElement } from 'react';
import { type Field, fieldLabels, type Mapping, type Reading } from '#domain/imports/read/types.ts';
import { truncate } from '#domain/text/truncate.ts';
import { ChoiceField } from '../kit/choice-field.tsx';

const FIELDS = Object.keys(fieldLabels) as Field[];

interface ColumnChoicesProps {
  reading: Reading;
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

export function ColumnChoices({ reading, mapping, onChange }: ColumnChoicesProps): ReactElement {
  const choices = [
    { value: '', label: 'No column' },
    ...reading.headers.map((header, index) => ({
      value: String(index),
      label: header || `Column ${index + 1}`,
    })),
  ];

  function exampleOf(column: number | undefined): string | undefined {
    const value = column === undefined ? '' : reading.examples.find((row) => row[column])?.[column];
    return value ? `For example: ${truncate(value, 40)}` : undefined;
  }

  function choose(field: Field, column: string): void {
    const others = Object.entries(mapping).filter(([name]) => name !== field);
    onChange({ ...Object.fromEntries(others), ...(column && { [field]: Number(column) }) });
  }

  return (
    <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
      {FIELDS.map((field) => (
        <ChoiceField
          key={field}
          label={fieldLabels[field]}
          choices={choices}
          value={String(mapping[field] ?? '')}
          hint={exampleOf(mapping[field])}
          error={reading.missing.includes(field) ? 'Choose a column' : undefined}
          onChange={(column) => choose(field, column)}
        />
      ))}
    </div>
  );
}
