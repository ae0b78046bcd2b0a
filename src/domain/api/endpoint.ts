import type * as z from 'zod/mini';

/**
 * `optional` answers anyone, and takes account of who is signed in. `token` takes an API token,
 * which no other call does.
 */
export type Access = 'public' | 'optional' | 'user' | 'admin' | 'token';

/** One API call. The router, the typed client and the OpenAPI document all derive from it. */
export interface Endpoint {
  summary: string;
  access: Access;
  query?: z.ZodMiniType;
  body?: z.ZodMiniType;
  /** `multipart` also takes a form with files; `raw` leaves the body unread, for signatures. */
  accepts?: 'multipart' | 'raw';
  /** The media type of a reply that is a file, which has no envelope unless it fails. */
  file?: string;
  /** The envelope's `data`. */
  reply: z.ZodMiniType;
}

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** Endpoints by method and path under `/api`, such as `GET /scripts/{id}`. */
export type EndpointTable = Record<`${Method} /${string}`, Endpoint>;

export type PathParamName<Id> = Id extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PathParamName<Rest>
  : never;
