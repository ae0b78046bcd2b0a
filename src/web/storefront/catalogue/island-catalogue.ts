import type { Bundle } from '#domain/bundles/bundle.ts';
import { type ScriptSummary, scriptSummary } from '#domain/catalogue/script.ts';
import type { Storefront } from '#domain/catalogue/snapshot.ts';
import type { Catalogue } from './catalogue.ts';

/** For the build. An island's props are written into its page, so the long fields are left out. */
export function islandCatalogue(
  storefront: Storefront,
  scripts: readonly ScriptSummary[] = storefront.scripts,
  bundles: Bundle[] = [],
): Catalogue {
  const { revision, builtAt, store, categories } = storefront;
  return {
    revision,
    builtAt,
    store,
    categories,
    bundles,
    scripts: scripts.map((script) => scriptSummary.parse(script)),
  };
}
