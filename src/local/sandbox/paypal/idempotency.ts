import { createHash } from 'node:crypto';
import type { Journal } from '#local/shared/journal.ts';
import { nowInSeconds } from '../clock.ts';
import { PayPalRefusal, unprocessable } from './errors.ts';

interface Done {
  fingerprint: string;
  savedAt: number;
  resourceId: string;
}

export type Call = keyof typeof KEPT_SECONDS;

interface KeyedRequest {
  key: string | undefined;
  /** Each kind of call has its own keys, kept for its own time. */
  call: Call;
  content: string;
}

const MAX_KEY_LENGTH = 108;
const KEPT_SECONDS = { create: 6 * 60 * 60, capture: 6 * 60 * 60, refund: 45 * 24 * 60 * 60 };

/** Performs a write once per PayPal-Request-Id. Only the id is kept: a replay shows current state. */
export function performOnce(
  journal: Journal,
  { key, call, content }: KeyedRequest,
  work: () => string,
): { resourceId: string; replayed: boolean } {
  if (!key) return { resourceId: journal.transaction(work), replayed: false };
  if (key.length > MAX_KEY_LENGTH) {
    throw new PayPalRefusal(
      400,
      'INVALID_STRING_LENGTH',
      `A PayPal-Request-Id has at most ${MAX_KEY_LENGTH} characters.`,
    );
  }

  const done = journal.table<Done>(`paypal-${call}-requests`);
  const fingerprint = createHash('sha256').update(content).digest('hex');
  const saved = done.get(key);
  if (saved && nowInSeconds() - saved.savedAt <= KEPT_SECONDS[call]) {
    // PayPal does not say what a changed request gets, so the store must not depend on it.
    if (saved.fingerprint !== fingerprint) {
      throw unprocessable(
        'DUPLICATE_REQUEST_ID',
        'This PayPal-Request-Id was first used for another request.',
      );
    }
    return { resourceId: saved.resourceId, replayed: true };
  }

  return journal.transaction(() => {
    const resourceId = work();
    done.put(key, { fingerprint, savedAt: nowInSeconds(), resourceId });
    return { resourceId, replayed: false };
  });
}
