import type { ReactElement } from 'react';
import type { Category } from '#domain/catalogue/script.ts';

interface CategoryFilterProps {
  categories: readonly Category[];
  /** How many scripts pass every other filter, in all and in one category. */
  total: number;
  countIn: (category: Category) => number;
  selected: string;
  onSelect: (id: string) => void;
}

export function CategoryFilter(props: CategoryFilterProps): ReactElement {
  const { categories, total, countIn, selected, onSelect } = props;
  const entries = [
    { id: 'all', name: 'All Categories', count: total },
    ...categories.map((category) => ({ ...category, count: countIn(category) })),
  ];

  return (
    <nav aria-label="Categories">
      <h2 className="mb-2 text-sm font-medium max-lg:sr-only">Categories</h2>
      <ul className="flex gap-1 max-lg:-mx-4 max-lg:-my-1 max-lg:[scrollbar-width:none] max-lg:gap-2 max-lg:overflow-x-auto max-lg:px-4 max-lg:py-1 lg:flex-col">
        {entries.map(({ id, name, count }) => (
          <li key={id} className="shrink-0">
            <button
              type="button"
              aria-current={id === selected || undefined}
              onClick={() => onSelect(id)}
              className="flex h-9 w-full max-w-64 items-center justify-between gap-2 rounded-lg px-3 text-sm text-muted transition-colors hover:bg-raised hover:text-ink aria-[current]:bg-primary/20 aria-[current]:font-medium aria-[current]:text-link max-lg:border"
            >
              <span className="truncate">{name}</span>
              <span aria-hidden className="text-xs tabular-nums">
                {count}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
