import { createHash } from 'node:crypto';
import type { Journal } from '#local/shared/journal.ts';
import { nowInSeconds } from '../clock.ts';
import { StripeRefusal } from './errors.ts';

interface SavedReply {
  fingerprint: string;
  savedAt: number;
  body: object;
}

interface KeyedRequest {
  key: string | undefined;
  path: string;
  params: URLSearchParams;
}

const MAX_KEY_LENGTH = 255;
const KEPT_SECONDS = 24 * 60 * 60;

function fingerprintOf({ path, params }: KeyedRequest): string {
  const sorted = new URLSearchParams(params);
  sorted.sort();
  return createHash('sha256').update(`${path}?${sorted.toString()}`).digest('hex');
}

/** Performs a write once per key. The work and its reply are saved together; a refusal is not. */
export function performOnce(journal: Journal, request: KeyedRequest, work: () => object): Response {
  const { key } = request;
  if (!key) return Response.json(journal.transaction(work));
  if (key.length > MAX_KEY_LENGTH) {
    throw new StripeRefusal(`An idempotency key has at most ${MAX_KEY_LENGTH} characters.`);
  }

  const replies = journal.table<SavedReply>('stripe-idempotency');
  const fingerprint = fingerprintOf(request);
  const saved = replies.get(key);
  if (saved && nowInSeconds() - saved.savedAt <= KEPT_SECONDS) {
    if (saved.fingerprint !== fingerprint) {
      throw new StripeRefusal(`The idempotency key '${key}' was first used for another request.`, {
        type: 'idempotency_error',
      });
    }
    return Response.json(saved.body, { headers: { 'Idempotent-Replayed': 'true' } });
  }

  return journal.transaction(() => {
    const body = work();
    replies.put(key, { fingerprint, savedAt: nowInSeconds(), body });
    return Response.json(body);
  });
}
