import { useEffect, useMemo, useState } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { blurbOf } from '../catalogue.ts';
import type { Search } from './search-index.ts';

interface SearchEngine {
  createSearch: (scripts: readonly ScriptSummary[]) => Search;
}

/** For when the index cannot be fetched: it forgives no typos, but it needs no network. */
const plainEngine: SearchEngine = {
  createSearch: (scripts) => (query) =>
    scripts.filter((script) =>
      `${script.name} ${blurbOf(script)}`.toLowerCase().includes(query.trim().toLowerCase()),
    ),
};

/** Null until the search library has arrived. It is fetched when it is first `wanted`. */
export function useSearch(scripts: readonly ScriptSummary[], wanted: boolean): Search | null {
  const [engine, setEngine] = useState<SearchEngine | null>(null);

  useEffect(() => {
    if (wanted) import('./search-index.ts').then(setEngine, () => setEngine(plainEngine));
  }, [wanted]);

  return useMemo(() => engine?.createSearch(scripts) ?? null, [engine, scripts]);
}
