import type { ScriptStatus } from '#domain/catalogue/script.ts';
import type { Choice } from '../../kit/choice-field.tsx';
import { readChoice, readPage, readText } from '../../kit/search-params.ts';
import { statusChoices } from '../script-status.ts';

export const STATUS_FILTERS: Choice<ScriptStatus | 'all'>[] = [
  { value: 'all', label: 'All Status' },
  ...statusChoices(['active', 'coming_soon', 'inactive', 'draft']),
];

export const SORTS = [
  { value: 'newest', label: 'Newest First' },
  { value: 'name', label: 'Name' },
  { value: 'price-low', label: 'Price low to high' },
  { value: 'price-high', label: 'Price high to low' },
  { value: 'downloads', label: 'Most Downloads' },
] as const;

export type ScriptSort = (typeof SORTS)[number]['value'];

export interface ScriptFilters {
  search?: string;
  status?: ScriptStatus | 'all';
  sort?: ScriptSort;
  page?: number;
}

export function readScriptFilters(query: Record<string, unknown>): ScriptFilters {
  return {
    search: readText(query.search),
    status: readChoice(query.status, STATUS_FILTERS),
    sort: readChoice(query.sort, SORTS),
    page: readPage(query.page),
  };
}
