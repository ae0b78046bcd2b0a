import type * as z from 'zod/mini';
import type { PathParamName } from '#domain/api/endpoint.ts';
import type { EndpointId, Endpoints } from '#domain/api/endpoints.ts';

type Params<Id> = [PathParamName<Id>] extends [never]
  ? unknown
  : { params: Record<PathParamName<Id>, string> };

type Query<E> = E extends { query: infer Schema }
  ? object extends z.input<Schema>
    ? { query?: z.input<Schema> }
    : { query: z.input<Schema> }
  : unknown;

type Body<E> = E extends { body: infer Schema } ? { body: z.input<Schema> } : unknown;

/** What a call to one endpoint must and may carry. */
export type CallInput<Id extends EndpointId> = Params<Id> &
  Query<Endpoints[Id]> &
  Body<Endpoints[Id]>;
