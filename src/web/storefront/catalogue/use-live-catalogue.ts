import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect, useMemo } from 'react';
import type { CatalogueChanges } from '#domain/catalogue/snapshot.ts';
import { api } from '#web/api/client.ts';
import { applyChanges, type Catalogue } from './catalogue.ts';
import { usePricingTime } from './use-pricing-time.ts';

interface Update {
  changes: CatalogueChanges | null;
  /** Why the latest request failed. What was known before it is still shown. */
  failure: unknown;
}

export interface LiveCatalogue extends Catalogue {
  /** The moment to price scripts at. */
  now: number;
  failure: unknown;
}

const NO_UPDATE: Update = { changes: null, failure: null };
const $update = atom(NO_UPDATE);
let isFollowing = false;

/** One request serves every island of a page. It is repeated when the shopper comes back. */
function followChanges(revision: number): void {
  if (isFollowing) return;
  isFollowing = true;

  const refresh = (): void => {
    api('GET /catalogue/changes', { query: { since: String(revision) } }).then(
      (changes) => $update.set({ changes, failure: null }),
      (failure: unknown) => $update.set({ ...$update.get(), failure }),
    );
  };
  refresh();
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) refresh();
  });
}

/** Null until the request that `useLiveCatalogue` makes has been answered. */
export function useCatalogueChanges(): CatalogueChanges | null {
  return useStore($update, { ssr: () => NO_UPDATE }).changes;
}

/** The catalogue that the page was built from, brought up to date once the page is running. */
export function useLiveCatalogue(built: Catalogue): LiveCatalogue {
  const { changes, failure } = useStore($update, { ssr: () => NO_UPDATE });
  useEffect(() => followChanges(built.revision), [built.revision]);

  const catalogue = useMemo(() => applyChanges(built, changes), [built, changes]);
  const priced = [...catalogue.scripts, ...catalogue.bundles.flatMap(({ scripts }) => scripts)];
  return { ...catalogue, now: usePricingTime(priced, built.builtAt), failure };
}
