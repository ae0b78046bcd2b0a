/** Every failure the API can report, with its HTTP status. Programs rely on these codes. */
export const errorStatuses = {
  invalid_input: 400,
  invalid_token: 400,
  invalid_signature: 400,
  wrong_password: 400,
  wrong_code: 400,
  empty_cart: 400,
  below_minimum: 400,
  details_required: 400,
  unauthenticated: 401,
  invalid_credentials: 401,
  two_factor_required: 401,
  payment_incomplete: 402,
  forbidden: 403,
  verification_required: 403,
  account_blocked: 403,
  not_owned: 403,
  not_found: 404,
  method_not_allowed: 405,
  name_taken: 409,
  in_use: 409,
  stale_edit: 409,
  last_admin: 409,
  two_factor_missing: 409,
  already_owned: 409,
  not_for_sale: 409,
  price_changed: 409,
  payment_pending: 409,
  payment_mismatch: 409,
  order_closed: 409,
  not_refundable: 409,
  idempotency_conflict: 409,
  too_large: 413,
  unsupported_type: 415,
  rate_limited: 429,
  internal_error: 500,
  provider_error: 502,
  not_configured: 503,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof errorStatuses;

export function isErrorCode(value: string): value is ErrorCode {
  return Object.hasOwn(errorStatuses, value);
}
