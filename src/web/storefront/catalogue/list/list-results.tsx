import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { Button } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pagination } from '#web/ui/pagination.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { GRID, ScriptGrid } from '../script-grid.tsx';
import type { LiveCatalogue } from '../use-live-catalogue.ts';
import { isNarrowed, NO_FILTERS } from './filters.ts';
import { PAGE_SIZE, pageOf } from './select-scripts.ts';
import type { FilterControls } from './use-filters.ts';

export function ResultsSkeleton(): ReactElement {
  return (
    <div className="@container">
      <div className={GRID}>
        {Array.from({ length: PAGE_SIZE }, (_, index) => (
          <div key={index} className="overflow-hidden rounded-xl border bg-surface">
            <Skeleton className="aspect-video rounded-none" />
            <div className="space-y-2.5 border-y p-4">
              <Skeleton className="h-6 w-2/3" />
              <Skeleton className="h-10" />
              <Skeleton className="h-6 w-1/3" />
            </div>
            <Skeleton className="m-3.5 h-8" />
          </div>
        ))}
      </div>
    </div>
  );
}

interface ListResultsProps {
  found: readonly ScriptSummary[];
  /** More than `found` holds while only the first page is here. */
  total: number;
  catalogue: LiveCatalogue;
  controls: FilterControls;
}

export function ListResults({ found, total, catalogue, controls }: ListResultsProps): ReactElement {
  const { items, page, pageCount } = pageOf(found, controls.filters.page, total);

  function turnTo(target: number): void {
    controls.choose({ page: target });
    scrollTo(0, 0);
    // The keyboard follows the eye, or the next Tab would jump back to the foot of the list.
    document.getElementById('result-count')?.focus({ preventScroll: true });
  }

  if (total === 0) {
    return (
      <EmptyState
        icon={SearchX}
        heading="h3"
        title="No scripts found"
        action={
          isNarrowed(controls.filters) && (
            <Button variant="secondary" onClick={() => controls.choose(NO_FILTERS)}>
              Show All Scripts
            </Button>
          )
        }
      >
        Try selecting a different category or check back later for new additions.
      </EmptyState>
    );
  }

  return (
    <>
      <ScriptGrid scripts={items} catalogue={catalogue} opensPage />
      <Pagination
        page={page}
        pageCount={pageCount}
        onChange={turnTo}
        className="mt-8 noscript:hidden"
      />
    </>
  );
}
