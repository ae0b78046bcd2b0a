import { randomUUID } from 'node:crypto';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { errorStatuses } from '#domain/api/errors.ts';
import { ApiError } from '../api-error.ts';
import { describeError, type Log } from '../log.ts';
import type { Services } from '../services.ts';
import { admit } from './guard.ts';
import type { Caller, Handlers, Reply, TokenCaller, Visitor } from './handlers.ts';
import { readBody } from './read-body.ts';
import { failureResponse, successResponse, withStandardHeaders } from './responses.ts';
import { createRouter, type Route } from './router.ts';
import { validate } from './validate.ts';

interface Host extends Visitor {
  /** Keeps the function alive for work that the reply need not wait for. */
  waitUntil(work: Promise<unknown>): void;
}

export type Api = (request: Request, host: Host) => Promise<Response>;

type Outcome = Reply<unknown> | Response;

/** Runs around each handler, once the call has passed its guard and its schemas. */
export type Witness = (
  call: { id: string; caller: Caller | TokenCaller | null; params: Record<string, string> },
  services: Services,
  handle: () => Promise<Outcome>,
) => Promise<Outcome>;

interface Definition<Table extends Record<keyof Table, Endpoint>> {
  endpoints: Table;
  handlers: Handlers<Table>;
  services: Services;
  witness: Witness;
  deliverQueued: (services: Services) => Promise<void>;
}

type Handler = (call: object, services: Services) => Promise<Outcome>;

function explain(error: unknown, log: Log): ApiError {
  if (error instanceof ApiError) {
    if (errorStatuses[error.code] >= 500) log.error(error.code, { error: describeError(error) });
    return error;
  }
  const stack = error instanceof Error ? error.stack : undefined;
  log.error('internal_error', { error: describeError(error), stack });
  return new ApiError('internal_error', 'Something went wrong on our side. Please try again.');
}

function noSuchRoute(allowedMethods: string[], requestId: string): Response {
  if (allowedMethods.length === 0) {
    return failureResponse(new ApiError('not_found', 'The API has no such address.'), requestId);
  }
  const allowed = allowedMethods.join(', ');
  const refusal = new ApiError('method_not_allowed', `This address takes ${allowed}.`);
  const response = failureResponse(refusal, requestId);
  response.headers.set('Allow', allowed);
  return response;
}

/** Takes each request through its guard, its schemas and its handler, and wraps the outcome. */
export function serve<Table extends Record<keyof Table, Endpoint>>(
  definition: Definition<Table>,
): Api {
  const match = createRouter(definition.endpoints);
  // `Handlers` has tied each handler to its endpoint's schemas; the lookup by id forgets which.
  const handlers = definition.handlers as unknown as Record<string, Handler | undefined>;

  async function answer(
    { id, endpoint }: Route,
    params: Record<string, string>,
    request: Request,
    host: Host,
    services: Services,
  ): Promise<Response> {
    const handler = handlers[id];
    if (!handler) throw new Error(`${id} has no handler`);

    const caller = await admit(services, request, endpoint.access);
    const search = Object.fromEntries(new URL(request.url).searchParams);
    const query = endpoint.query && validate(endpoint.query, search);
    const { fields, files } = await readBody(request, endpoint);
    const body = endpoint.body && validate(endpoint.body, fields);
    const visitor: Visitor = { ip: host.ip, country: host.country };

    const call = { request, visitor, caller, params, query, body, files };
    const reply = await definition.witness({ id, caller, params }, services, () =>
      handler(call, services),
    );
    if (reply instanceof Response) return reply;
    if (reply.queued) {
      const delivery = definition.deliverQueued(services);
      host.waitUntil(delivery.catch((error: unknown) => explain(error, services.log)));
    }
    // Parsing drops whatever the schema does not name, so no private field leaves by accident.
    return successResponse({ ...reply, data: endpoint.reply.parse(reply.data) });
  }

  return async (request, host) => {
    const startedAt = performance.now();
    const requestId = randomUUID();
    const log = definition.services.log.with({ requestId });
    // The route's pattern is logged, never the path, which may hold a token.
    let route: Route | null = null;
    let response: Response;
    try {
      const found = match(request.method, new URL(request.url).pathname);
      route = found.route;
      response = found.route
        ? await answer(found.route, found.params, request, host, { ...definition.services, log })
        : noSuchRoute(found.allowedMethods, requestId);
    } catch (error) {
      response = failureResponse(explain(error, log), requestId);
    }
    const ms = Math.round(performance.now() - startedAt);
    log.info('request', { route: route?.id ?? null, status: response.status, ms });
    return withStandardHeaders(response, requestId);
  };
}
