import type { Needs } from '#domain/resources/needs.ts';

/** Needs as they are typed: the two open lists are text. */
export interface NeedsValues extends Pick<Needs, 'games' | 'frameworks'> {
  resources: string;
  constraints: string;
}

const split = (list: string): string[] => [...new Set(list.split(/[\s,]+/).filter(Boolean))];

export function needsValuesOf(needs: Needs | null): NeedsValues {
  return {
    games: needs?.games ?? [],
    frameworks: needs?.frameworks ?? [],
    resources: needs?.resources.join(', ') ?? '',
    constraints: needs?.constraints.join(', ') ?? '',
  };
}

/** Fields that are all left empty say that nothing is known, not that nothing is needed. */
export function toNeeds(values: NeedsValues): Needs | null {
  const needs = {
    ...values,
    resources: split(values.resources),
    constraints: split(values.constraints),
  };
  return Object.values(needs).some((list) => list.length > 0) ? needs : null;
}
