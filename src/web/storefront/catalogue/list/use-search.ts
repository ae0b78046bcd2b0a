import { useEffect, useState } from 'react';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { blurbOf } from '../catalogue.ts';
import type { Search } from './search-index.ts';

/** For when the library cannot be fetched: it forgives no typos, but it needs no network. */
function plainSearch(scripts: readonly ScriptSummary[]): Search {
  return (query) =>
    scripts.filter((script) =>
      `${script.name} ${blurbOf(script)}`.toLowerCase().includes(query.trim().toLowerCase()),
    );
}

/** Null until the scripts have come and are indexed. The library is fetched when first `wanted`. */
export function useSearch(
  scripts: readonly ScriptSummary[] | null,
  wanted: boolean,
): Search | null {
  const [search, setSearch] = useState<Search | null>(null);

  useEffect(() => {
    if (!wanted) return;
    let isCurrent = true;
    void import('./search-index.ts')
      .then(
        ({ createSearch }) => scripts && createSearch(scripts),
        () => scripts && plainSearch(scripts),
      )
      .then((ready) => {
        if (isCurrent) setSearch(() => ready);
      });
    return () => {
      isCurrent = false;
    };
  }, [scripts, wanted]);

  return search;
}
