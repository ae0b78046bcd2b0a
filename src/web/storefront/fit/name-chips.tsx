import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';

interface NameChipsProps {
  label: string;
  names: readonly string[];
  action: 'Keep' | 'Remove';
  onPress: (name: string) => void;
}

export function NameChips({ label, names, action, onPress }: NameChipsProps): ReactElement | null {
  if (names.length === 0) return null;
  const Icon = action === 'Keep' ? Plus : X;
  return (
    <section aria-label={label}>
      <h3 className="text-sm font-medium">
        {label} <span className="font-normal text-muted tabular-nums">({names.length})</span>
      </h3>
      <ul className="-mx-1 mt-0.5 flex max-h-36 flex-wrap gap-1.5 overflow-y-auto p-1">
        {names.map((name) => (
          <li key={name} className="min-w-0">
            <button
              type="button"
              aria-label={`${action} ${name}`}
              onClick={() => onPress(name)}
              className="flex h-7 max-w-full items-center gap-1.5 rounded-md border bg-raised px-2 font-mono text-xs transition-colors hover:border-control"
            >
              <span className="truncate">{name}</span>
              <Icon className="size-3 shrink-0 text-muted" />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
