import type { ScriptStatus } from '#domain/catalogue/script.ts';
import type { BadgeTone } from '#web/ui/badge.tsx';
import type { Choice } from '../kit/choice-field.tsx';

export const STATUSES: Record<ScriptStatus, { label: string; tone: BadgeTone; effect: string }> = {
  draft: { label: 'Draft', tone: 'neutral', effect: 'Hidden from shoppers until you activate it.' },
  active: { label: 'Active', tone: 'success', effect: 'Listed in the shop and for sale.' },
  inactive: {
    label: 'Inactive',
    tone: 'danger',
    effect: 'Hidden from shoppers. Buyers keep their downloads.',
  },
  coming_soon: {
    label: 'Coming Soon',
    tone: 'warning',
    effect: 'Listed in the shop, but not yet for sale.',
  },
};

export function statusChoices(statuses: readonly ScriptStatus[]): Choice<ScriptStatus>[] {
  return statuses.map((value) => ({ value, label: STATUSES[value].label }));
}

export function hasShopPage(status: ScriptStatus): boolean {
  return status === 'active' || status === 'coming_soon';
}
