import { type ScriptSummary, scriptSummary } from '#domain/catalogue/script.ts';
import type { Storefront } from '#domain/catalogue/snapshot.ts';
import type { Catalogue } from './catalogue.ts';

/** For the build. An island's props are written into its page, so the long fields are left out. */
export function islandCatalogue(
  storefront: Storefront,
  scripts: readonly ScriptSummary[] = storefront.scripts,
): Catalogue {
  return { ...storefront, scripts: scripts.map((script) => scriptSummary.parse(script)) };
}
