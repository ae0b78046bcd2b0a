import type { ErrorCode } from '#domain/api/errors.ts';

interface Details {
  fields?: Record<string, string>;
  retryAfterSeconds?: number;
  /** Logged, never sent. */
  cause?: unknown;
}

/** A failure that the caller may read. Any other error is reported as `internal_error`. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly fields: Record<string, string> | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    this.fields = details.fields;
    this.retryAfterSeconds = details.retryAfterSeconds;
  }
}

/** A failure that a form can show beside the field that caused it. */
export function fieldError(
  field: string,
  message: string,
  code: ErrorCode = 'invalid_input',
): ApiError {
  return new ApiError(code, message, { fields: { [field]: message } });
}

export function hasCode(error: unknown, code: ErrorCode): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export function unavailable(cause: unknown): ApiError {
  return new ApiError('unavailable', 'The store is briefly unavailable. Please try again.', {
    cause,
  });
}
