import type { Catalogue } from '../catalogue.ts';
import {
  type LiveCatalogue,
  useCatalogueChanges,
  useLiveCatalogue,
} from '../use-live-catalogue.ts';
import { useWholeCatalogue } from '../use-whole-catalogue.ts';
import { type Filters, listPath, NO_FILTERS } from './filters.ts';

/** What the list's HTML carries, which stays small however many scripts there are. */
export interface Opening {
  firstPage: Catalogue;
  /** Enough to count the later pages, whatever has been added or withdrawn since. */
  laterIds: string[];
}

interface ListedScripts {
  catalogue: LiveCatalogue;
  /** How many listed scripts `catalogue` does not hold yet. */
  absent: number;
  /** Whether the filters cannot be answered without those. */
  isIncomplete: boolean;
  /** Why they did not come, once they are needed. */
  failure?: unknown;
}

/** The first page, until the filters need the rest or the shopper seems about to use them. */
export function useListedScripts(
  { firstPage, laterIds }: Opening,
  filters: Filters,
  isInUse: boolean,
): ListedScripts {
  const changes = useCatalogueChanges();
  const withdrawn = new Set(changes?.withdrawn);
  const edited = new Set(changes?.scripts.map(({ id }) => id));
  const later = laterIds.filter((id) => !withdrawn.has(id) && !edited.has(id)).length;
  const isFiltered = listPath(filters) !== listPath(NO_FILTERS);
  const hasGap = firstPage.scripts.some(({ id }) => withdrawn.has(id));
  const isNeeded = later > 0 && (isFiltered || hasGap);
  const isWanted = isNeeded || (later > 0 && isInUse);

  const { whole, failure } = useWholeCatalogue(
    firstPage.revision,
    isWanted ? listPath(filters) : null,
  );
  const catalogue = useLiveCatalogue(whole ?? firstPage);
  if (whole) return { catalogue, absent: 0, isIncomplete: false };
  return {
    catalogue,
    absent: later,
    isIncomplete: later > 0 && isFiltered,
    failure: isNeeded ? failure : undefined,
  };
}
