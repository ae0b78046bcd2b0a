import type { AdminFilters, ReviewStatus } from '#domain/reviews/endpoints.ts';
import type { Choice } from '../kit/choice-field.tsx';
import { readChoice, readPage, readText } from '../kit/search-params.ts';

export const STATUSES: Choice<ReviewStatus | ''>[] = [
  { value: '', label: 'All reviews' },
  { value: 'unanswered', label: 'Unanswered' },
  { value: 'hidden', label: 'Hidden' },
];

export const STARS: Choice<NonNullable<AdminFilters['stars']>>[] = [
  { value: '', label: 'Any stars' },
  { value: '5', label: '5 stars' },
  { value: '4', label: '4 stars' },
  { value: '3', label: '3 stars' },
  { value: '2', label: '2 stars' },
  { value: '1', label: '1 star' },
];

export interface ReviewFilters extends Pick<AdminFilters, 'script' | 'stars' | 'status'> {
  page?: number;
}

export function readReviewFilters(query: Record<string, unknown>): ReviewFilters {
  return {
    script: readText(query.script),
    stars: readChoice(query.stars, STARS),
    status: readChoice(query.status, STATUSES),
    page: readPage(query.page),
  };
}
