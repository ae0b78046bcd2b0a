import { ApiFailure } from '#web/api/api-failure.ts';

const REFUSALS: readonly string[] = [
  'price_changed',
  'already_owned',
  'not_for_sale',
  'below_minimum',
  'empty_cart',
  'payment_pending',
  'account_blocked',
  'verification_required',
  'not_configured',
  'rate_limited',
];

/** The store understood the order and said no, so another attempt would get the same answer. */
export function isRefusal(error: unknown): error is ApiFailure {
  return error instanceof ApiFailure && REFUSALS.includes(error.code);
}

export function hasCode(error: unknown, code: ApiFailure['code']): boolean {
  return error instanceof ApiFailure && error.code === code;
}
