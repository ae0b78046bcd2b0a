import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '#web/ui/button.tsx';
import { FieldGroup } from '../../kit/field-group.tsx';
import { IconButton } from '../../kit/icon-button.tsx';
import type { Field } from '../form/use-script-form.ts';

interface EntryControls<Entry> {
  entry: Entry;
  number: number;
  update: (entry: Entry) => void;
  /** Starts a new entry below this one. */
  addBelow: () => void;
}

interface EntryListProps<Entry> extends Field<Entry[]> {
  label: string;
  entryName: string;
  blank: Entry;
  children: (controls: EntryControls<Entry>) => ReactNode;
}

/** A numbered list of fields that never drops below one entry. */
export function EntryList<Entry>(props: EntryListProps<Entry>): ReactElement {
  const { id, label, entryName, blank, value, error, onChange, children } = props;

  function changeAndFocus(entries: Entry[], index: number): void {
    flushSync(() => onChange(entries));
    document.querySelector<HTMLElement>(`#${id} li:nth-child(${index + 1}) input`)?.focus();
  }
  const addAt = (index: number): void => changeAndFocus(value.toSpliced(index, 0, blank), index);

  return (
    <div>
      <FieldGroup id={id} label={label} hideLabel error={error}>
        <ol className="space-y-2">
          {value.map((entry, index) => (
            <li key={index} className="flex items-start gap-2">
              <span aria-hidden className="w-5 shrink-0 text-sm/10 text-muted tabular-nums">
                {index + 1}.
              </span>
              <div className="min-w-0 flex-1">
                {children({
                  entry,
                  number: index + 1,
                  update: (changed) => onChange(value.with(index, changed)),
                  addBelow: () => addAt(index + 1),
                })}
              </div>
              <IconButton
                icon={Trash2}
                label={`Remove ${entryName} ${index + 1}`}
                danger
                disabled={value.length === 1}
                onClick={() => changeAndFocus(value.toSpliced(index, 1), Math.max(0, index - 1))}
                className="mt-1"
              />
            </li>
          ))}
        </ol>
      </FieldGroup>
      <Button
        variant="secondary"
        size="sm"
        onClick={() => addAt(value.length)}
        className="mt-3 ml-7"
      >
        <Plus />
        Add {entryName}
      </Button>
    </div>
  );
}
