import { priceAt } from '#domain/catalogue/pricing.ts';
import type { ScriptSummary } from '#domain/catalogue/script.ts';
import type { ScriptFilters, ScriptSort } from './script-filters.ts';

const priceNow = (script: ScriptSummary): number => priceAt(script, Date.now()).cents;

const ORDERS: Record<ScriptSort, (a: ScriptSummary, b: ScriptSummary) => number> = {
  newest: (a, b) => Date.parse(b.created_at) - Date.parse(a.created_at),
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
  'price-low': (a, b) => priceNow(a) - priceNow(b),
  'price-high': (a, b) => priceNow(b) - priceNow(a),
  downloads: (a, b) => b.download_count - a.download_count,
};

/** The scripts that match the filters, in the chosen order. */
export function selectScripts(
  scripts: readonly ScriptSummary[],
  { search = '', status = 'all', sort = 'newest' }: ScriptFilters,
): ScriptSummary[] {
  const sought = search.trim().toLowerCase();
  return scripts
    .filter((script) => status === 'all' || script.status === status)
    .filter((script) =>
      [script.name, script.short_description, script.description].some((text) =>
        text.toLowerCase().includes(sought),
      ),
    )
    .sort(ORDERS[sort]);
}
