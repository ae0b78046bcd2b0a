import type { AdaptationQueue } from '#domain/adaptations/adaptation.ts';
import type { Choice } from '../kit/choice-field.tsx';
import { readChoice, readPage } from '../kit/search-params.ts';

export const QUEUES: Choice<AdaptationQueue>[] = [
  { value: 'waiting', label: 'Waiting' },
  { value: 'delivered', label: 'Delivered' },
  { value: 'closed', label: 'Closed' },
];

export function readQueueFilters(query: Record<string, unknown>): {
  status?: AdaptationQueue;
  page?: number;
} {
  return { status: readChoice(query.status, QUEUES), page: readPage(query.page) };
}
