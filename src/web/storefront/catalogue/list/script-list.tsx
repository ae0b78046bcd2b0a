import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import { TextField } from '#web/ui/field.tsx';
import { type Catalogue, isInCategory } from '../catalogue.ts';
import { LoadFailure } from '../load-failure.tsx';
import { useLiveCatalogue } from '../use-live-catalogue.ts';
import { CategoryFilter } from './category-filter.tsx';
import { isNarrowed, isSearching, NO_FILTERS, sortInUse } from './filters.ts';
import { ListResults, ResultsSkeleton } from './list-results.tsx';
import { PriceFilter } from './price-filter.tsx';
import { readPriceRange } from './price-range.ts';
import { inPriceRange, sortScripts } from './select-scripts.ts';
import { SortSelect } from './sort-select.tsx';
import { useFilters } from './use-filters.ts';
import { useSearch } from './use-search.ts';

export function ScriptList({ built }: { built: Catalogue }): ReactElement {
  return (
    <ErrorBoundary>
      <FilteredList built={built} />
    </ErrorBoundary>
  );
}

function FilteredList({ built }: { built: Catalogue }): ReactElement {
  const catalogue = useLiveCatalogue(built);
  const { scripts, categories, now, failure } = catalogue;
  const controls = useFilters();
  const { filters } = controls;
  const [searchTouched, setSearchTouched] = useState(false);
  const search = useSearch(scripts, searchTouched || isSearching(filters));

  const matches = isSearching(filters) ? search?.(filters.search) : scripts;
  const range = readPriceRange(filters);
  const affordable = inPriceRange(matches ?? scripts, range, now);
  const category = categories.find(({ slug }) => slug === filters.category)?.id ?? filters.category;
  const found = sortScripts(
    affordable.filter((script) => filters.category === 'all' || isInCategory(script, category)),
    sortInUse(filters),
    now,
  );
  // The built page holds the unfiltered list, which must not flash by on a filtered address.
  const hiddenUntilReady = controls.isReady ? undefined : 'in-data-filtered:invisible';

  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-[13rem_minmax(0,1fr)]">
      <div
        role="search"
        className="space-y-4 self-start lg:sticky lg:top-24 lg:space-y-6 noscript:hidden"
      >
        <TextField
          type="search"
          label="Search scripts"
          hideLabel
          placeholder="Search scripts"
          icon={<Search />}
          autoComplete="off"
          maxLength={120}
          value={filters.search}
          onFocus={() => setSearchTouched(true)}
          onChange={(event) => controls.type('search', event.target.value)}
        />
        <CategoryFilter
          categories={categories}
          scripts={affordable}
          selected={category}
          onSelect={(id) => controls.choose({ category: id })}
        />
        <PriceFilter
          controls={controls}
          problem={range.problem}
          currency={catalogue.store.currency}
        />
      </div>
      <section aria-labelledby="result-count" className="noscript:col-span-full">
        {failure !== null && (
          <LoadFailure title="Failed to load scripts">
            {messageOf(failure, 'Failed to fetch packages or categories')}
            <p className="mt-1 text-muted">
              {scripts.length > 0
                ? 'The list below may be out of date.'
                : 'Failed to load packages. Please try again later.'}
            </p>
          </LoadFailure>
        )}
        <div className={hiddenUntilReady}>
          <div className="mb-5 flex items-center justify-between gap-3">
            <div className="flex flex-wrap items-center gap-x-3">
              <h2
                id="result-count"
                tabIndex={-1}
                aria-live="polite"
                className="text-sm text-muted tabular-nums outline-none"
              >
                {matches ? countLabel(found.length) : 'Loading scripts...'}
              </h2>
              {isNarrowed(filters) && (
                <button
                  type="button"
                  className="py-0.5 text-sm inline-link"
                  onClick={() => controls.choose(NO_FILTERS)}
                >
                  Clear filters
                </button>
              )}
            </div>
            <SortSelect controls={controls} />
          </div>
          {matches ? (
            <ListResults found={found} catalogue={catalogue} controls={controls} />
          ) : (
            <ResultsSkeleton />
          )}
        </div>
      </section>
    </div>
  );
}

function countLabel(count: number): string {
  return `${count} ${count === 1 ? 'script' : 'scripts'} found`;
}
