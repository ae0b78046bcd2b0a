import type { MessageStatus } from '#domain/messages/endpoints.ts';
import type { Choice } from '../kit/choice-field.tsx';
import { readChoice, readPage } from '../kit/search-params.ts';

export const STATUSES: Choice<MessageStatus>[] = [
  { value: 'unanswered', label: 'Unanswered' },
  { value: 'answered', label: 'Answered' },
];

export function readMessageFilters(query: Record<string, unknown>): {
  status?: MessageStatus;
  page?: number;
} {
  return { status: readChoice(query.status, STATUSES), page: readPage(query.page) };
}
