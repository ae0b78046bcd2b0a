import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Alert } from '#web/ui/alert.tsx';
import { Checkbox, TextField } from '#web/ui/field.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useScripts } from './queries.ts';

/** A shorter list is quicker to read than to search. */
const SEARCHABLE_FROM = 10;

interface ScriptChecklistProps {
  chosen: string[];
  /** Gets the ids in the order in which they were ticked. */
  onChange: (chosen: string[]) => void;
}

export function ScriptChecklist({ chosen, onChange }: ScriptChecklistProps): ReactElement {
  const scripts = useScripts();
  const [search, setSearch] = useState('');
  // These come first. Later ticks move nothing, or rows would jump from under the pointer.
  const [saved] = useState(() => new Set(chosen));
  if (scripts.isLoadingError) return <Alert tone="danger">Failed to load scripts data</Alert>;
  if (!scripts.data) return <Skeleton className="h-40" />;

  const shown = scripts.data
    .filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()))
    .toSorted(
      (a, b) => Number(saved.has(b.id)) - Number(saved.has(a.id)) || a.name.localeCompare(b.name),
    );
  return (
    <div className="space-y-2">
      {scripts.data.length >= SEARCHABLE_FROM && (
        <TextField
          label="Find a script"
          hideLabel
          type="search"
          placeholder="Find a script"
          icon={<Search />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            // Enter would submit the form around the list.
            if (event.key === 'Enter') event.preventDefault();
          }}
        />
      )}
      <div
        role="group"
        aria-label="Scripts"
        className="h-40 overflow-y-auto rounded-lg border px-3 py-2 text-sm"
      >
        {shown.length === 0 && (
          <p className="text-muted">{search ? 'No script matches.' : 'You have no scripts yet.'}</p>
        )}
        {shown.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={chosen.includes(id)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, id] : chosen.filter((other) => other !== id))
            }
          />
        ))}
      </div>
    </div>
  );
}
