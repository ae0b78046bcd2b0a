import { readChoice, readPage } from '../kit/search-params.ts';

export const DIAGNOSTICS_TABS = [
  { value: 'health', label: 'Health' },
  { value: 'webhooks', label: 'Webhooks' },
  { value: 'outbox', label: 'Outbox' },
  { value: 'purchases', label: 'Purchases' },
] as const;

export const SHOW_CHOICES = [
  { value: 'all', label: 'All' },
  { value: 'failed', label: 'Failed only' },
] as const;

export interface DiagnosticsSearch {
  tab?: (typeof DIAGNOSTICS_TABS)[number]['value'];
  show?: (typeof SHOW_CHOICES)[number]['value'];
  page?: number;
}

export interface ListProps {
  search: DiagnosticsSearch;
  onSearch: (change: DiagnosticsSearch) => void;
}

export function readDiagnosticsSearch(search: Record<string, unknown>): DiagnosticsSearch {
  return {
    tab: readChoice(search.tab, DIAGNOSTICS_TABS),
    show: readChoice(search.show, SHOW_CHOICES),
    page: readPage(search.page),
  };
}
