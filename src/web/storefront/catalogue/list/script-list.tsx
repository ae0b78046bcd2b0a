import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { ErrorBoundary } from '#web/ui/error-boundary.tsx';
import { TextField } from '#web/ui/field.tsx';
import { isInCategory } from '../catalogue.ts';
import { LoadFailure } from '../load-failure.tsx';
import { adoptEarlyInput } from './adopt-early-input.ts';
import { CategoryFilter } from './category-filter.tsx';
import { isNarrowed, isSearching, NO_FILTERS, sortInUse } from './filters.ts';
import { ListResults, ResultsSkeleton } from './list-results.tsx';
import { PlatformFilter } from './platform-filter.tsx';
import { PriceFilter } from './price-filter.tsx';
import { readPriceRange } from './price-range.ts';
import { inPriceRange, sortScripts, suitsPlatform } from './select-scripts.ts';
import { SortSelect } from './sort-select.tsx';
import { useFilters } from './use-filters.ts';
import { type Opening, useListedScripts } from './use-listed-scripts.ts';
import { useSearch } from './use-search.ts';

export function ScriptList(opening: Opening): ReactElement {
  return (
    <ErrorBoundary>
      <FilteredList {...opening} />
    </ErrorBoundary>
  );
}

function FilteredList(opening: Opening): ReactElement {
  const controls = useFilters();
  const { filters } = controls;
  const [isInUse, setInUse] = useState(false);
  const listed = useListedScripts(opening, filters, isInUse);
  const { catalogue, absent, isIncomplete } = listed;
  const { scripts, categories, now } = catalogue;
  const failure = listed.failure ?? catalogue.failure;
  // The first page must not pass for the answer to a filter.
  const isUnanswered = isIncomplete && listed.failure !== undefined;
  const [searchTouched, setSearchTouched] = useState(false);
  const search = useSearch(absent > 0 ? null : scripts, searchTouched || isSearching(filters));

  const matches = isSearching(filters) ? search?.(filters.search) : scripts;
  const isLoading = isIncomplete || !matches;
  const range = readPriceRange(filters);
  const suitable = (matches ?? scripts).filter((script) => suitsPlatform(script, filters));
  const affordable = inPriceRange(suitable, range, now);
  const category = categories.find(({ slug }) => slug === filters.category)?.id ?? filters.category;
  const found = sortScripts(
    affordable.filter((script) => filters.category === 'all' || isInCategory(script, category)),
    sortInUse(filters),
    now,
  );
  const total = found.length + absent;
  // The built page holds the unfiltered list, which must not flash by on a filtered address.
  const hiddenUntilReady = controls.isReady ? undefined : 'in-data-filtered:invisible';

  return (
    <div
      ref={adoptEarlyInput}
      className="grid grid-cols-1 gap-x-8 gap-y-4 lg:grid-cols-[13rem_minmax(0,1fr)]"
      onPointerMove={() => setInUse(true)}
      onPointerDown={() => setInUse(true)}
      onFocus={() => setInUse(true)}
    >
      <div
        role="search"
        className="space-y-4 self-start lg:sticky lg:top-24 lg:space-y-6 noscript:hidden"
      >
        <TextField
          type="search"
          name="search"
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
          countIn={({ id, script_count }) =>
            absent > 0
              ? script_count
              : affordable.filter((script) => isInCategory(script, id)).length
          }
          total={affordable.length + absent}
          selected={category}
          onSelect={(id) => controls.choose({ category: id })}
        />
        <PlatformFilter controls={controls} />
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
              {scripts.length > 0 && !isUnanswered
                ? 'The list below may be out of date.'
                : 'Failed to load packages. Please try again later.'}
            </p>
          </LoadFailure>
        )}
        <div hidden={isUnanswered} className={hiddenUntilReady}>
          <div className="mb-5 flex items-center justify-between gap-3">
            <div className="flex flex-wrap items-center gap-x-3">
              <h2
                id="result-count"
                tabIndex={-1}
                aria-live="polite"
                className="text-sm text-muted tabular-nums outline-none"
              >
                {isLoading ? 'Loading scripts...' : countLabel(total)}
              </h2>
              {isNarrowed(filters) && !isLoading && (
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
          {isLoading ? (
            <ResultsSkeleton />
          ) : (
            <ListResults found={found} total={total} catalogue={catalogue} controls={controls} />
          )}
        </div>
      </section>
    </div>
  );
}

function countLabel(count: number): string {
  return `${count} ${count === 1 ? 'script' : 'scripts'} found`;
}
