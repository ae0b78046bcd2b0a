import type { ErrorCode } from '#domain/api/errors.ts';

/** The API's own codes, and two for calls that it never answered. */
export type FailureCode = ErrorCode | 'network' | 'bad_reply';

interface FailureDetails {
  code: FailureCode;
  status: number;
  message: string;
  fields?: Record<string, string>;
}

export class ApiFailure extends Error {
  override readonly name = 'ApiFailure';
  readonly code: FailureCode;
  /** Zero when no reply arrived. */
  readonly status: number;
  /** The first problem with each field, by its name in the request. */
  readonly fields: Record<string, string>;

  constructor({ code, status, message, fields = {} }: FailureDetails, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.status = status;
    this.fields = fields;
  }
}

export function networkFailure(cause?: unknown): ApiFailure {
  const message = 'Network connection error. Please check your internet connection and try again.';
  return new ApiFailure({ code: 'network', status: 0, message }, { cause });
}

export function failedWith(error: unknown, ...codes: FailureCode[]): error is ApiFailure {
  return error instanceof ApiFailure && codes.includes(error.code);
}

/** The server's explanation, or the network's, when there is one. */
export function messageOf(error: unknown, fallback = 'An error occurred'): string {
  const explained = error instanceof ApiFailure && error.code !== 'bad_reply';
  return (explained && error.message) || fallback;
}
