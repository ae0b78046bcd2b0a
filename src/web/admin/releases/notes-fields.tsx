import { type ReactElement, useId } from 'react';
import { Checkbox, TextArea } from '#web/ui/field.tsx';
import { NeedsFields } from './needs-fields.tsx';
import type { NeedsValues } from './needs-values.ts';

export const CHANGELOG_HINT = 'Plain text. Shoppers and owners see it.';

/** What the seller says about a release, when publishing it and when correcting it. */
export interface Notes {
  changelog: string;
  needs: NeedsValues;
  is_security_fix: boolean;
}

interface NotesFieldsProps {
  notes: Notes;
  problems: Partial<Record<keyof Notes, string>>;
  onChange: (change: Partial<Notes>) => void;
}

export function NotesFields({ notes, problems, onChange }: NotesFieldsProps): ReactElement {
  return (
    <>
      <TextArea
        label="Changelog"
        hint={CHANGELOG_HINT}
        error={problems.changelog}
        value={notes.changelog}
        onChange={({ target }) => onChange({ changelog: target.value })}
      />
      <NeedsFields
        id={useId()}
        value={notes.needs}
        error={problems.needs}
        onChange={(needs) => onChange({ needs })}
      />
      <Checkbox
        label="Security fix"
        hint="Marks the release as one that owners should install at once."
        checked={notes.is_security_fix}
        onChange={({ target }) => onChange({ is_security_fix: target.checked })}
      />
    </>
  );
}
