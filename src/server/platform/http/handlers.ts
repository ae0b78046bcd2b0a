import type * as z from 'zod/mini';
import type { User } from '#domain/accounts/user.ts';
import type { Endpoint, PathParamName } from '#domain/api/endpoint.ts';
import type { ApiToken } from '#domain/tokens/api-token.ts';
import type { Services } from '../services.ts';

export interface Caller {
  user: User;
  tokenHash: string;
  tokenExpiresAt: string;
  /** Turning it on ends other sessions, so a live one of such an account has shown it. */
  hasSecondFactor: boolean;
}

/** A program that acts for the admin who made its token. */
export interface TokenCaller {
  user: User;
  apiToken: ApiToken;
}

/** Where a request came from, as the host saw it. */
export interface Visitor {
  ip: string;
  country?: string | undefined;
}

type Parsed<Schema> = Schema extends z.ZodMiniType ? z.output<Schema> : undefined;

type CallerFor<Access> = Access extends 'user' | 'admin'
  ? Caller
  : Access extends 'optional'
    ? Caller | null
    : Access extends 'token'
      ? TokenCaller
      : null;

/** A request that has passed its endpoint's guard and schemas. */
interface Call<Id = string, Spec extends Endpoint = Endpoint> {
  request: Request;
  visitor: Visitor;
  caller: CallerFor<Spec['access']>;
  params: Record<PathParamName<Id>, string>;
  query: Parsed<Spec['query']>;
  body: Parsed<Spec['body']>;
  /** The files of a multipart body, by field. */
  files: ReadonlyMap<string, File[]>;
}

export interface Reply<Data> {
  data: Data;
  message?: string;
  status?: 201;
  cookies?: string[];
  /** The same for everyone, so the CDN may keep it briefly. */
  shared?: true;
  /** The call may have put work in the outbox, which should not wait for the schedule. */
  queued?: boolean;
}

/** One handler for each endpoint of a table. A missing or mistyped one does not compile. */
export type Handlers<Table extends Record<keyof Table, Endpoint>> = {
  [Id in keyof Table]: (
    call: Call<Id, Table[Id]>,
    services: Services,
  ) => Promise<Reply<z.output<Table[Id]['reply']>> | Response>;
};
