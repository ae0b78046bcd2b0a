import type { ReactElement } from 'react';
import { ChoiceField } from '../kit/choice-field.tsx';
import { useScripts } from '../scripts/queries.ts';

interface ScriptChoiceProps {
  label: string;
  /** What choosing none means. */
  noneLabel: string;
  value: string;
  onChange: (scriptId: string) => void;
  className?: string;
}

export function ScriptChoice({ noneLabel, ...field }: ScriptChoiceProps): ReactElement {
  const scripts = useScripts();
  const choices = (scripts.data ?? [])
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <ChoiceField
      {...field}
      choices={[{ value: '', label: noneLabel }, ...choices]}
      error={scripts.isLoadingError ? 'Failed to load scripts data' : undefined}
    />
  );
}
