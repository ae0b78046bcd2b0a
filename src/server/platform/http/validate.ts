import english from 'zod/v4/locales/en.js';
import type * as z from 'zod/mini';
import { ApiError, fieldError } from '../api-error.ts';

const { localeError } = english();

/** Postgres stores neither a NUL nor half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

function holdsUnstorableText(value: unknown): boolean {
  if (typeof value === 'string') return !isStorable(value);
  return (
    typeof value === 'object' && value !== null && Object.values(value).some(holdsUnstorableText)
  );
}

function refuse(issues: readonly z.core.$ZodIssue[]): ApiError {
  const fields = new Map<string, string>();
  for (const { path, message } of issues) {
    const name = path.join('.');
    if (!fields.has(name)) fields.set(name, message);
  }
  const [message = 'The request is not valid.'] = fields.values();
  fields.delete('');
  return new ApiError('invalid_input', message, { fields: Object.fromEntries(fields) });
}

export function validate<Output>(schema: z.ZodMiniType<Output>, input: unknown): Output {
  const result = schema.safeParse(input, {
    // Used where a schema has no message of its own, so it must say which field it means.
    error(issue) {
      const found = localeError(issue);
      const text = typeof found === 'string' ? found : found?.message;
      return `${issue.path?.join('.') || 'The body'}: ${text ?? 'Invalid input'}`;
    },
  });
  if (!result.success) throw refuse(result.error.issues);

  for (const [name, value] of Object.entries(result.data ?? {})) {
    if (holdsUnstorableText(value)) {
      throw fieldError(name, `${name} contains a character that cannot be stored`);
    }
  }
  return result.data;
}

/** An id in a path that is no UUID names nothing, which is all that the caller needs to know. */
export function requireUuid(id: string, notFound: string): string {
  if (!/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(id)) {
    throw new ApiError('not_found', notFound);
  }
  return id;
}
