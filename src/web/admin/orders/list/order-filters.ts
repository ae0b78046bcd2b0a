import type { PurchaseFilters } from '#domain/orders/admin-endpoints.ts';
import type { OrderStatus } from '#domain/orders/order.ts';
import type { Choice } from '../../kit/choice-field.tsx';
import { readChoice, readPage, readText } from '../../kit/search-params.ts';
import { STATUS_CHOICES } from '../order-status.tsx';

export const STATUS_FILTERS: Choice<OrderStatus | ''>[] = [
  { value: '', label: 'All Statuses' },
  ...STATUS_CHOICES,
];

export interface OrderFilters {
  search?: string;
  status?: OrderStatus | '';
  startDate?: string;
  endDate?: string;
  page?: number;
}

function readDay(value: unknown): string | undefined {
  const day = readText(value) ?? '';
  const moment = new Date(day);
  const exists = !Number.isNaN(moment.getTime()) && moment.toISOString().slice(0, 10) === day;
  return exists ? day : undefined;
}

export function readOrderFilters(query: Record<string, unknown>): OrderFilters {
  return {
    search: readText(query.search),
    status: readChoice(query.status, STATUS_FILTERS),
    startDate: readDay(query.startDate),
    endDate: readDay(query.endDate),
    page: readPage(query.page),
  };
}

/** Days are the seller's own, like the dates in the table; the API would take them as UTC. */
export function toApiFilters({
  search,
  status,
  startDate,
  endDate,
}: OrderFilters): PurchaseFilters {
  return {
    search,
    status,
    startDate: startDate && new Date(`${startDate}T00:00`).toISOString(),
    endDate: endDate && new Date(`${endDate}T23:59:59.999`).toISOString(),
  };
}
