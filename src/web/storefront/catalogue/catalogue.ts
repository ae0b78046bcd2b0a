import type { Category, ScriptSummary } from '#domain/catalogue/script.ts';
import type { CatalogueChanges, Storefront } from '#domain/catalogue/snapshot.ts';

/** The part of the built catalogue that one island is given. */
export interface Catalogue extends Omit<Storefront, 'scripts' | 'adaptationPrice'> {
  scripts: ScriptSummary[];
}

export function newestFirst(a: ScriptSummary, b: ScriptSummary): number {
  return Date.parse(b.created_at) - Date.parse(a.created_at);
}

/** The catalogue as it is now: edits applied, new scripts added and withdrawn ones gone. */
export function applyChanges(built: Catalogue, changes: CatalogueChanges | null): Catalogue {
  if (!changes || changes.revision <= built.revision) return built;
  const outdated = new Set([...changes.withdrawn, ...changes.scripts.map(({ id }) => id)]);
  const unchanged = built.scripts.filter(({ id }) => !outdated.has(id));
  return {
    revision: changes.revision,
    builtAt: built.builtAt,
    store: changes.store ?? built.store,
    categories: changes.categories ?? built.categories,
    bundles: changes.bundles ?? built.bundles,
    scripts: [...changes.scripts, ...unchanged].sort(newestFirst),
  };
}

export function isOnOffer(script: ScriptSummary): boolean {
  return script.status === 'active';
}

export function isFeatured(script: ScriptSummary): boolean {
  return isOnOffer(script) && script.is_featured;
}

export function isInCategory(script: ScriptSummary, categoryId: string): boolean {
  return script.categories.some(({ id }) => id === categoryId);
}

export function scriptPath({ id }: Pick<ScriptSummary, 'id'>): string {
  return `/packages/${encodeURIComponent(id)}`;
}

export function categoryPath({ id }: Pick<Category, 'id'>): string {
  return `/packages?category=${id}`;
}

export function coverOf(script: ScriptSummary): string | null {
  return script.thumbnail_url ?? script.image_url;
}

export function blurbOf(script: Pick<ScriptSummary, 'short_description' | 'description'>): string {
  return script.short_description || script.description;
}
