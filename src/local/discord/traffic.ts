import type { MiddlewareHandler } from 'hono';

const GLOBAL_LIMIT = { calls: 50, seconds: 1 };
/** Discord publishes no figure for a route. */
const ROUTE_LIMIT = { calls: 10, seconds: 1 };
const REMEMBERED_CALLS = 1000;

interface Limit {
  calls: number;
  seconds: number;
}

interface Interception {
  /** Matches the likes of "PUT /api/v10/guilds/1/members/2/roles/3". */
  pattern: RegExp;
  answer(proceed: () => Promise<void>): Promise<Response | undefined>;
}

/** The bot's rate limits, and the means for a test to disturb one call. */
export interface Traffic {
  middleware: MiddlewareHandler;
  /** The latest calls, each as "status METHOD path". */
  calls: string[];
  limitRoutes(limit: Limit): void;
  answerNext(pattern: RegExp, response: Response): void;
  /** The next such call takes effect, but is not answered until it is released. */
  holdNext(pattern: RegExp): { arrived: Promise<void>; release: () => void };
  reset(): void;
}

export function tooManyCalls(seconds: number, scope: 'user' | 'global'): Response {
  const global = scope === 'global';
  const headers = {
    'Retry-After': String(Math.ceil(seconds)),
    'X-RateLimit-Scope': scope,
    ...(global && { 'X-RateLimit-Global': 'true' }),
  };
  const body = { message: 'You are being rate limited.', retry_after: seconds, global };
  return Response.json(body, { status: 429, headers });
}

export function createTraffic(): Traffic {
  const windows = new Map<string, { used: number; endsAt: number }>();
  const interceptions = new Set<Interception>();
  const calls: string[] = [];
  let routeLimit = ROUTE_LIMIT;

  function count(bucket: string, limit: Limit): { left: number; seconds: number } {
    const now = Date.now();
    let window = windows.get(bucket);
    if (!window || window.endsAt <= now) window = { used: 0, endsAt: now + limit.seconds * 1000 };
    window.used += 1;
    windows.set(bucket, window);
    return { left: limit.calls - window.used, seconds: (window.endsAt - now) / 1000 };
  }

  const middleware: MiddlewareHandler = async (context, next) => {
    const { method, path } = context.req;
    const call = `${method} ${path}`;
    // Giving and taking a role share a bucket, as the name leaves the method out.
    const bucket = Buffer.from(path.replaceAll(/\d+/g, '')).toString('base64url');
    const overall = count('global', GLOBAL_LIMIT);
    const { left, seconds } = count(bucket, routeLimit);

    async function answer(): Promise<Response | undefined> {
      if (overall.left < 0) return tooManyCalls(overall.seconds, 'global');
      if (left < 0) return tooManyCalls(seconds, 'user');
      const interception = [...interceptions].find(({ pattern }) => pattern.test(call));
      if (!interception) return next().then(() => undefined);
      interceptions.delete(interception);
      return interception.answer(next);
    }

    context.res = (await answer()) ?? context.res;
    context.header('X-RateLimit-Bucket', bucket);
    context.header('X-RateLimit-Limit', String(routeLimit.calls));
    context.header('X-RateLimit-Remaining', String(Math.max(left, 0)));
    context.header('X-RateLimit-Reset', String(Date.now() / 1000 + seconds));
    context.header('X-RateLimit-Reset-After', String(seconds));
    if (calls.push(`${context.res.status} ${call}`) > REMEMBERED_CALLS) calls.shift();
  };

  return {
    middleware,
    calls,

    limitRoutes(limit) {
      routeLimit = limit;
      windows.clear();
    },

    answerNext(pattern, response) {
      interceptions.add({ pattern, answer: () => Promise.resolve(response) });
    },

    holdNext(pattern) {
      const arrival = Promise.withResolvers<undefined>();
      const release = Promise.withResolvers<undefined>();
      interceptions.add({
        pattern,
        async answer(proceed) {
          await proceed();
          arrival.resolve(undefined);
          return release.promise;
        },
      });
      return { arrived: arrival.promise, release: () => release.resolve(undefined) };
    },

    reset() {
      routeLimit = ROUTE_LIMIT;
      windows.clear();
      interceptions.clear();
      calls.length = 0;
    },
  };
}
