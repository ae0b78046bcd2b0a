import MiniSearch from 'minisearch';
import type { ScriptSummary } from '#domain/catalogue/script.ts';

export type Search = (query: string) => ScriptSummary[];

/** In a shorter word, one changed letter makes a different word rather than a typo. */
const SHORTEST_FUZZY_WORD = 4;
/** Two swapped letters count as two edits. */
const SHORTEST_WORD_WITH_TWO_EDITS = 6;
/** Few enough that a key pressed meanwhile shows in the next frame. */
const SCRIPTS_INDEXED_AT_ONCE = 50;

function editsAllowed(word: string): number | false {
  if (word.length < SHORTEST_FUZZY_WORD) return false;
  return word.length < SHORTEST_WORD_WITH_TWO_EDITS ? 1 : 2;
}

function withoutCaseOrAccents(word: string): string {
  return word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Finds the scripts that match every word, best first. Typos are tried only if nothing does. */
export async function createSearch(scripts: readonly ScriptSummary[]): Promise<Search> {
  const byId = new Map<unknown, ScriptSummary>(scripts.map((script) => [script.id, script]));
  const index = new MiniSearch({
    fields: ['name', 'categories', 'text'],
    processTerm: withoutCaseOrAccents,
    searchOptions: { boost: { name: 5, categories: 2 }, prefix: true, combineWith: 'AND' },
  });
  await index.addAllAsync(
    scripts.map((script) => ({
      id: script.id,
      name: script.name,
      categories: script.categories.map(({ name }) => name).join(' '),
      text: `${script.short_description} ${script.description}`,
    })),
    { chunkSize: SCRIPTS_INDEXED_AT_ONCE },
  );

  return (query) => {
    const exact = index.search(query);
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: editsAllowed });
    return results.flatMap(({ id }) => byId.get(id) ?? []);
  };
}
