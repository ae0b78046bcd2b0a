import type * as z from 'zod/mini';
import { isErrorCode } from '#domain/api/errors.ts';
import { ApiError, unavailable } from '../../platform/api-error.ts';
import type { Client } from './client.ts';
import type { Database as Schema } from './database.types.ts';

type Functions = Schema['public']['Functions'];
type Args<Name extends keyof Functions> = [Functions[Name]['Args']] extends [never]
  ? Record<string, never>
  : Functions[Name]['Args'];

/** Every read and write is one SQL function, and so one transaction and one round trip. */
export interface Database {
  ask<Name extends keyof Functions, Result>(
    name: Name,
    args: Args<Name>,
    result: z.ZodMiniType<Result>,
  ): Promise<Result>;
  run<Name extends keyof Functions>(name: Name, args: Args<Name>): Promise<void>;
}

/** The error code of `public.refuse`. */
const REFUSAL = 'PT409';
const DEADLOCK = '40P01';
const DEADLOCK_TRIES = 3;
const POSTGRES_MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]+[+-]\d\d:\d\d$/;
const MOMENT_KEY = /(_at|At|_date)$/;

/**
 * Postgres writes moments with an offset and microseconds; the API gives them in UTC. The reply is
 * changed in place, as copying a long list takes three times as long.
 */
function normaliseMoments(value: unknown, key = ''): unknown {
  if (typeof value === 'string') {
    return MOMENT_KEY.test(key) && POSTGRES_MOMENT.test(value)
      ? new Date(value).toISOString()
      : value;
  }
  if (typeof value !== 'object' || value === null) return value;
  const fields = value as Record<string, unknown>;
  for (const name of Object.keys(fields)) fields[name] = normaliseMoments(fields[name], name);
  return fields;
}

export function createDatabase(client: Client): Database {
  async function call(
    name: keyof Functions,
    args: object,
    tries = DEADLOCK_TRIES,
  ): Promise<unknown> {
    // `Database` has checked the arguments against the name; the SDK cannot for a generic one.
    const { data, error, status } = await client.rest().rpc(name, args as never);
    if (!error) return data;
    // Postgres has undone the whole call so that its rival could go on, so it is safe to repeat.
    if (error.code === DEADLOCK && tries > 1) return call(name, args, tries - 1);
    if (error.code === REFUSAL && isErrorCode(error.hint)) {
      throw new ApiError(error.hint, error.message);
    }
    const failure = new Error(`${name} failed with ${error.code || status}: ${error.message}`);
    throw status === 0 || status > 500 ? unavailable(failure) : failure;
  }

  return {
    async ask(name, args, result) {
      const parsed = result.safeParse(normaliseMoments(await call(name, args)));
      if (parsed.success) return parsed.data;
      throw new Error(`${name} gave an unexpected result`, { cause: parsed.error });
    },
    async run(name, args) {
      await call(name, args);
    },
  };
}
