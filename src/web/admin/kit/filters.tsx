import { Search } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { TextField } from '#web/ui/field.tsx';

export function FilterBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div role="search" className="mb-4 grid grid-cols-2 gap-2 sm:flex">
      {children}
    </div>
  );
}

interface SearchFilterProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchFilter({ label, value, onChange }: SearchFilterProps): ReactElement {
  // The address follows a moment after each key. Drawing from it alone would move the caret.
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      type="search"
      label={label}
      hideLabel
      placeholder={label}
      icon={<Search />}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value);
      }}
      onBlur={() => setTyped(null)}
      className="col-span-full sm:flex-1"
    />
  );
}
