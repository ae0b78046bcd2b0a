import { ApiError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';

const NOT_FOUND = 'Purchase not found';

export function requireOrderId(id: string): string {
  return requireUuid(id, NOT_FOUND);
}

export function orderNotFound(): ApiError {
  return new ApiError('not_found', NOT_FOUND);
}
