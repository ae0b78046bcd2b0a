import type { ScriptSummary } from '#domain/catalogue/script.ts';
import { isInCategory, isOnOffer } from '../catalogue.ts';

/** Scripts on offer that share a category with this one; those that share the most come first. */
export function relatedScripts(
  script: ScriptSummary,
  candidates: readonly ScriptSummary[],
): ScriptSummary[] {
  const shared = (other: ScriptSummary): number =>
    script.categories.filter(({ id }) => isInCategory(other, id)).length;
  return candidates
    .filter((other) => other.id !== script.id && isOnOffer(other) && shared(other) > 0)
    .sort((a, b) => shared(b) - shared(a));
}
