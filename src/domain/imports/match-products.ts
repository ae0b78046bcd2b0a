import { slugify } from '../text/slug.ts';
import { truncate } from '../text/truncate.ts';
import { DRAFT_LIMITS, type ImportTargets, type SentProduct } from './import.ts';
import type { ExportedProduct } from './read/types.ts';

export type ProductChoice = { action: 'create' | 'skip' } | { action: 'match'; scriptId: string };

export interface PlannedProduct {
  key: string;
  product: ExportedProduct;
  choice: ProductChoice;
  /** An earlier import gave it a script, so no other is created for it. */
  hasScript: boolean;
}

/** In other names a slug drops what may tell two products apart, as in "Garage" and "Garage+". */
const PLAIN_NAME = /^[\p{Script=Latin}\d\s_'’-]+$/u;

/** Sales name their product, so its name is what every file of a store has in common. */
export function productKey(name: string): string {
  return name.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** An earlier import's choice comes first, then a script's name, then its id. */
export function matchProducts(
  products: readonly ExportedProduct[],
  targets: ImportTargets,
): PlannedProduct[] {
  const earlier = new Map(targets.products.map(({ key, script_id }) => [key, script_id]));
  const byName = new Map(
    targets.scripts.toReversed().map(({ id, name }) => [productKey(name), id]),
  );
  const ids = new Set(targets.scripts.map(({ id }) => id));

  function choose({ name, slug }: ExportedProduct, key: string): ProductChoice {
    if (earlier.get(key) === null) return { action: 'skip' };
    const slugs = [slug?.toLowerCase(), PLAIN_NAME.test(name) ? slugify(name, '') : undefined];
    const scriptId = earlier.get(key) ?? byName.get(key) ?? slugs.find((id) => id && ids.has(id));
    return scriptId ? { action: 'match', scriptId } : { action: 'create' };
  }

  const planned = new Map<string, PlannedProduct>();
  for (const product of products) {
    const key = productKey(product.name);
    if (planned.has(key)) continue;
    const hasScript = Boolean(earlier.get(key));
    planned.set(key, { key, product, choice: choose(product, key), hasScript });
  }
  return [...planned.values()];
}

export function toSentProduct({ key, product, choice }: PlannedProduct): SentProduct {
  if (choice.action === 'match') return { key, script_id: choice.scriptId };
  if (choice.action === 'skip') return { key, script_id: null };
  const draft = {
    name: truncate(product.name, DRAFT_LIMITS.name),
    slug: product.slug && slugify(product.slug, ''),
    price_cents: product.price,
    summary: truncate(product.summary, DRAFT_LIMITS.description),
    description: truncate(product.description, DRAFT_LIMITS.description),
    categories: product.categories
      .slice(0, DRAFT_LIMITS.categories)
      .map((name) => truncate(name, DRAFT_LIMITS.category)),
  };
  return { key, script_id: null, draft };
}
