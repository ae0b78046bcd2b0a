import { ApiError } from '#server/platform/api-error.ts';
import { describeError, redact } from '#server/platform/log.ts';

/** One line for the seller. An outage's own message is meant for a shopper, so its cause is given. */
export function explain(error: unknown): string {
  const reason = error instanceof ApiError && error.cause ? error.cause : error;
  return redact(
    describeError(reason)
      .replaceAll(/\s+/g, ' ')
      .replace(/[.: ]*$/, '.'),
  );
}
