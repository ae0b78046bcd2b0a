import { type ReactElement, useId } from 'react';
import { frameworkNames, frameworks, gameNames, games } from '#domain/resources/platforms.ts';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { FieldGroup } from '../kit/field-group.tsx';
import type { NeedsValues } from './needs-values.ts';

interface ChecklistProps<Value extends string> {
  label: string;
  hint: string;
  options: readonly Value[];
  names: Record<Value, string>;
  value: Value[];
  onChange: (value: Value[]) => void;
}

function Checklist<Value extends string>(props: ChecklistProps<Value>): ReactElement {
  const { label, hint, options, names, value, onChange } = props;
  const toggle = (toggled: Value): void =>
    onChange(options.filter((option) => value.includes(option) !== (option === toggled)));

  return (
    <FieldGroup id={useId()} label={label}>
      <div className="flex flex-wrap gap-x-5 gap-y-1">
        {options.map((option) => (
          <Checkbox
            key={option}
            label={names[option]}
            checked={value.includes(option)}
            onChange={() => toggle(option)}
          />
        ))}
      </div>
      <p className="mt-1 text-xs text-muted">{hint}</p>
    </FieldGroup>
  );
}

interface NeedsFieldsProps {
  id: string;
  value: NeedsValues;
  error: string | undefined;
  onChange: (value: NeedsValues) => void;
}

/** What shoppers' servers are checked against. */
export function NeedsFields({ id, value, error, onChange }: NeedsFieldsProps): ReactElement {
  const change = (part: Partial<NeedsValues>): void => onChange({ ...value, ...part });
  return (
    <FieldGroup id={id} label="What a server needs" hideLabel error={error}>
      <div className="space-y-4">
        <Checklist
          label="Games"
          hint="Shoppers filter by these, and check their servers against all of this."
          options={games}
          names={gameNames}
          value={value.games}
          onChange={(chosen) => change({ games: chosen })}
        />
        <Checklist
          label="Frameworks"
          hint="Tick each one that it works with, or none if it is standalone."
          options={frameworks}
          names={frameworkNames}
          value={value.frameworks}
          onChange={(chosen) => change({ frameworks: chosen })}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label="Other resources"
            hint="All are needed. For example: ox_lib, oxmysql"
            autoComplete="off"
            spellCheck={false}
            value={value.resources}
            onChange={({ target }) => change({ resources: target.value })}
          />
          <TextField
            label="Server constraints"
            hint="For example: /server:7290, /onesync"
            autoComplete="off"
            spellCheck={false}
            value={value.constraints}
            onChange={({ target }) => change({ constraints: target.value })}
          />
        </div>
      </div>
    </FieldGroup>
  );
}
