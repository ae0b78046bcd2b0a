import { type Cents, sumCents } from '../money/money.ts';

interface Candidate {
  id: string;
  scriptIds: readonly string[];
  saving: Cents;
}

const savingOf = (chosen: readonly Candidate[]): Cents => sumCents(chosen.map((c) => c.saving));

/**
 * The bundles that save most together while no script is in two of them. The search is exact, and
 * stays small because it solves each group of rivals apart and only once. Ids settle a tie, so the
 * order in which the bundles come makes no difference.
 */
export function bestCombination<C extends Candidate>(candidates: readonly C[]): C[] {
  const rivals = new Map(
    candidates.map((one) => {
      const overlaps = (other: C): boolean =>
        other !== one && other.scriptIds.some((id) => one.scriptIds.includes(id));
      return [one, new Set(candidates.filter(overlaps))];
    }),
  );
  const rivalsAmong = (pool: C[], one: C): C[] => pool.filter((c) => rivals.get(one)?.has(c));
  const solved = new Map<string, C[]>();

  function best(pool: C[]): C[] {
    if (pool.length < 2) return pool;
    const linked = new Set(pool.slice(0, 1));
    for (const one of linked) rivalsAmong(pool, one).forEach((rival) => linked.add(rival));
    return [
      ...bestOfGroup(pool.filter((c) => linked.has(c))),
      ...best(pool.filter((c) => !linked.has(c))),
    ];
  }

  function bestOfGroup(group: C[]): C[] {
    const key = group.map(({ id }) => id).join();
    const known = solved.get(key);
    if (known) return known;

    const { pivot, excluded } = group
      .map((one) => ({ pivot: one, excluded: rivalsAmong(group, one) }))
      .reduce((most, next) => (next.excluded.length > most.excluded.length ? next : most));
    const others = group.filter((c) => c !== pivot);
    const taken = [pivot, ...best(others.filter((c) => !excluded.includes(c)))];
    const left = best(others);
    const winner = savingOf(taken) >= savingOf(left) ? taken : left;
    solved.set(key, winner);
    return winner;
  }

  return best([...candidates].sort((a, b) => (a.id < b.id ? -1 : 1)));
}
