import { toDecimal } from '#domain/money/money.ts';
import { requireUuid } from '../../platform/http/validate.ts';

export const NOT_FOUND = 'Adaptation not found';

export const requireAdaptationId = (id: string): string => requireUuid(id, NOT_FOUND);

/** The database's row is the API's, but for its total, which is in cents. */
export function toAdaptation<Stored extends { total: number }>(stored: Stored): Stored {
  return { ...stored, total: toDecimal(stored.total) };
}
