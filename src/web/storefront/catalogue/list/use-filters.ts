import { useRef } from 'react';
import { setAddress, useAddress } from '../use-address.ts';
import { type Filters, listPath, parseFilters } from './filters.ts';

export interface FilterControls {
  filters: Filters;
  /** False until the address has been read. */
  isReady: boolean;
  /** A step that Back undoes. It returns to the first page, unless it names another. */
  choose: (change: Partial<Filters>) => void;
  /** Like `choose`, but a run of keystrokes in one field is a single step. */
  type: (field: 'search' | 'min' | 'max', text: string) => void;
}

export function useFilters(): FilterControls {
  const queryString = useAddress('search');
  const filters = parseFilters(queryString ?? '');
  const lastTyped = useRef<{ field: string; path: string }>(null);
  const currentPath = listPath(filters);

  return {
    filters,
    isReady: queryString !== null,
    choose(change) {
      const path = listPath({ ...filters, page: 1, ...change });
      lastTyped.current = null;
      if (path !== currentPath) setAddress(path, 'push');
    },
    type(field, text) {
      const path = listPath({ ...filters, page: 1, [field]: text });
      const continues =
        lastTyped.current?.field === field && lastTyped.current.path === currentPath;
      lastTyped.current = { field, path };
      setAddress(path, continues ? 'replace' : 'push');
    },
  };
}
