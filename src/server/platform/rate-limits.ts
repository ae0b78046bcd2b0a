import { isIPv6 } from 'node:net';
import * as z from 'zod/mini';
import { ApiError } from './api-error.ts';
import type { Services } from './services.ts';

export interface RateLimit {
  /** What is counted, and for whom. Only its fingerprint is stored. */
  key: string;
  max: number;
  seconds: number;
}

export const MINUTES = 60;
export const HOURS = 60 * MINUTES;

/** One IPv6 customer holds a whole /64, so that is what counts as one caller. */
export function networkOf(ip: string): string {
  if (!isIPv6(ip) || ip.includes('.')) return ip;
  const [head = [], tail = []] = ip.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/**
 * Counts one attempt against each limit, narrowest first, or refuses. Counting comes before the
 * work so that parallel attempts cannot slip through; the result takes the count back.
 */
export async function countAttempt(
  { db, secrets }: Services,
  limits: readonly RateLimit[],
): Promise<() => Promise<void>> {
  const counters = limits.map((limit) => ({
    ...limit,
    key: secrets.fingerprint('rate limit', limit.key),
  }));
  const waitSeconds = await db.ask('take_rate_limits', { p_limits: counters }, z.int());
  if (waitSeconds > 0) {
    const minutes = Math.ceil(waitSeconds / MINUTES);
    const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
    throw new ApiError('rate_limited', `Too many attempts. Please try again in ${wait}.`, {
      retryAfterSeconds: waitSeconds,
    });
  }
  return () => db.run('return_rate_limits', { p_keys: counters.map(({ key }) => key) });
}
