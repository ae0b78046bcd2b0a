import * as z from 'zod/mini';
import type { Answer } from './send.ts';

/** For a 429 that does not say how long to wait. */
const UNSTATED_WAIT_SECONDS = 60;

const tooMany = z.object({ retry_after: z.number(), global: z.optional(z.boolean()) });

interface Bucket {
  limit: number;
  remaining: number;
  resetsAt: number;
}

/** What Discord's answers have told this process of one bot's limits. None is assumed. */
export class RateLimits {
  /** Routes that Discord gives the same name share a bucket. */
  readonly #names = new Map<string, string>();
  readonly #buckets = new Map<string, Bucket>();
  #allStoppedUntil = 0;

  /** Takes a place and returns 0, or returns the milliseconds to wait. Leaves `spare` places. */
  take(route: string, spare: number): number {
    const now = Date.now();
    if (this.#allStoppedUntil > now) return this.#allStoppedUntil - now;
    const bucket = this.#buckets.get(this.#names.get(route) ?? route);
    if (!bucket || bucket.resetsAt <= now) return 0;
    if (bucket.remaining <= Math.min(spare, bucket.limit - 1)) return bucket.resetsAt - now;
    bucket.remaining -= 1;
    return 0;
  }

  /** Returns the seconds to wait if the answer is a 429, and otherwise null. */
  learn(route: string, { status, headers, body }: Answer): number | null {
    const name = headers.get('X-RateLimit-Bucket') ?? this.#names.get(route) ?? route;
    this.#names.set(route, name);
    const stated = (header: string) => Number(headers.get(header) ?? Number.NaN);
    const after = (seconds: number) => Date.now() + Math.ceil(seconds * 1000);
    const limit = stated('X-RateLimit-Limit') || 1;

    if (status === 429) {
      const refusal = tooMany.safeParse(body).data;
      const seconds = refusal?.retry_after ?? (stated('Retry-After') || UNSTATED_WAIT_SECONDS);
      const resetsAt = after(seconds);
      // One without Discord's own body comes from its proxy, and covers every route.
      if (!refusal || refusal.global) this.#allStoppedUntil = resetsAt;
      else this.#buckets.set(name, { limit, remaining: 0, resetsAt });
      return seconds;
    }

    const remaining = stated('X-RateLimit-Remaining');
    const resetsAt = after(stated('X-RateLimit-Reset-After'));
    if (Number.isNaN(remaining + resetsAt)) return null;
    // Answers can overtake each other, so within a window the stricter figures stand.
    const known = this.#buckets.get(name);
    const current = known && known.resetsAt > Date.now() ? known : { remaining, resetsAt };
    this.#buckets.set(name, {
      limit,
      remaining: Math.min(remaining, current.remaining),
      resetsAt: Math.max(resetsAt, current.resetsAt),
    });
    return null;
  }
}
