import type { Failure, Success } from '#domain/api/envelope.ts';
import { ApiFailure } from './api-failure.ts';

// Replies are trusted to match the endpoint table, so that no schema has to reach the browser.
function parseEnvelope<Data>(text: string): Success<Data> | Failure | null {
  try {
    const envelope = JSON.parse(text) as Success<Data> | Failure;
    return typeof envelope.success === 'boolean' ? envelope : null;
  } catch {
    return null;
  }
}

/** What a failed reply says. It may come from a proxy or from Storage, without our envelope. */
export function readFailure(status: number, text: string): ApiFailure {
  const envelope = parseEnvelope(text);
  if (envelope?.success === false) return new ApiFailure({ ...envelope, status });

  const message = status < 400 ? 'Invalid response from server' : `HTTP error! Status: ${status}`;
  return new ApiFailure({ code: 'bad_reply', status, message });
}

export function readReply<Data>(status: number, text: string): Success<Data> {
  const envelope = parseEnvelope<Data>(text);
  if (envelope?.success) return envelope;
  throw readFailure(status, text);
}
