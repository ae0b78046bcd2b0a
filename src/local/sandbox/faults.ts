import { once } from 'node:events';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import * as z from 'zod/mini';

export const faultSchema = z.strictObject({
  /** Only `drop-connection` performs the request: the work is done and the answer is lost. */
  kind: z.enum(['server-error', 'hang', 'odd-body', 'drop-connection']),
  method: z.optional(z.enum(['GET', 'POST'])),
  /** Matches requests whose path starts with this. */
  path: z.optional(z.string().check(z.startsWith('/'))),
  /** How many requests it strikes; one by default. SDKs retry, so one may go unnoticed. */
  times: z.optional(z.int().check(z.positive())),
  /** What `odd-body` answers with status 200; by default, a page that is not JSON. */
  body: z.optional(z.string()),
});

export type Fault = z.infer<typeof faultSchema>;

export interface Faults {
  add(fault: Fault): void;
  clear(): void;
  /** Middleware for a provider's API, given that provider's own way of answering 500. */
  strike(serverError: () => Response): MiddlewareHandler<{ Bindings: HttpBindings }>;
}

const GATEWAY_PAGE = '<html><body>Temporarily unavailable</body></html>';

export function createFaults(): Faults {
  let waiting: Fault[] = [];

  function take(method: string, path: string): Fault | undefined {
    const index = waiting.findIndex(
      (fault) => (fault.method ?? method) === method && path.startsWith(fault.path ?? '/'),
    );
    const fault = waiting[index];
    if (!fault) return undefined;
    const times = (fault.times ?? 1) - 1;
    waiting = times > 0 ? waiting.with(index, { ...fault, times }) : waiting.toSpliced(index, 1);
    return fault;
  }

  return {
    add(fault) {
      waiting.push(fault);
    },
    clear() {
      waiting = [];
    },
    strike: (serverError) => async (c, next) => {
      const fault = take(c.req.method, c.req.path);
      switch (fault?.kind) {
        case undefined:
          return next();
        case 'server-error':
          return serverError();
        case 'odd-body':
          return c.body(fault.body ?? GATEWAY_PAGE);
        case 'hang':
          await once(c.env.outgoing, 'close');
          return c.body(null);
        case 'drop-connection':
          await next();
          c.env.incoming.socket.destroy();
          return c.res;
      }
    },
  };
}
