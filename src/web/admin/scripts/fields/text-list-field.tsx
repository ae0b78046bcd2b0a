import type { ReactElement } from 'react';
import { TextField } from '#web/ui/field.tsx';
import type { Field } from '../form/use-script-form.ts';
import { EntryList } from './entry-list.tsx';

interface TextListFieldProps extends Field<string[]> {
  label: string;
  entryName: string;
  example: string;
}

export function TextListField({ example, ...list }: TextListFieldProps): ReactElement {
  return (
    <EntryList blank="" {...list}>
      {({ entry, number, update, addBelow }) => (
        <TextField
          label={`${list.entryName} ${number}`}
          hideLabel
          autoComplete="off"
          placeholder={number === 1 ? `For example: ${example}` : undefined}
          value={entry}
          onChange={({ target }) => update(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            // In a list, Enter means the next line rather than Save.
            event.preventDefault();
            if (entry.trim() !== '') addBelow();
          }}
        />
      )}
    </EntryList>
  );
}
