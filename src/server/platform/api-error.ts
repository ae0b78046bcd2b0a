import type { ErrorCode } from '#domain/api/errors.ts';
import type { Finding } from '#domain/resources/inspection.ts';

interface Details {
  fields?: Record<string, string>;
  findings?: Finding[] | undefined;
  retryAfterSeconds?: number;
  /** Logged, never sent. */
  cause?: unknown;
}

/** A failure that the caller may read. Any other error is reported as `internal_error`. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly fields: Record<string, string> | undefined;
  readonly findings: Finding[] | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    this.fields = details.fields;
    this.findings = details.findings;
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

/** Reports a refusal of the work as the fault of one field. An outage is no field's fault. */
export async function blamingField<Result>(field: string, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === 'unavailable') throw error;
    const { code, message, findings } = error;
    throw new ApiError(code, message, { fields: { [field]: message }, findings });
  }
}

export function hasCode(error: unknown, code: ErrorCode): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export function unavailable(cause: unknown): ApiError {
  return new ApiError('unavailable', 'The store is briefly unavailable. Please try again.', {
    cause,
  });
}
