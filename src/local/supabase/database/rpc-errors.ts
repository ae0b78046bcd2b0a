import type { Connection } from '@supabase/lite';
import * as z from 'zod/mini';

const databaseError = z.object({
  code: z.string(),
  message: z.string(),
  detail: z.optional(z.string()),
  hint: z.optional(z.string()),
});

/** PostgREST's status for the errors that the store acts on: refusals and deadlocks. */
function statusOf(code: string): number | undefined {
  if (/^PT[45]\d\d$/.test(code)) return Number(code.slice(2));
  if (code === '23503' || code === '23505') return 409;
  if (code === 'P0001' || code.startsWith('23')) return 400;
  if (code === '40P01') return 500;
  return undefined;
}

/**
 * @supabase/lite prints every refusal to the console with the call's arguments, and answers some
 * without their code. This answers them first; it still gets, and prints, those that mean a bug.
 */
export function answerRpcErrors(connection: Connection): void {
  const withContext = connection.withContext.bind(connection);
  const answering: (...args: Parameters<typeof withContext>) => Promise<unknown> = async (
    vars,
    work,
    options,
  ) => {
    try {
      return await withContext(vars, work, options);
    } catch (error) {
      const { data } = databaseError.safeParse(error);
      const status = options?.rpc && data && statusOf(data.code);
      if (!status) throw error;
      const { code, message, detail = null, hint = null } = data;
      return Response.json({ code, message, details: detail, hint }, { status });
    }
  };
  Object.assign(connection, { withContext: answering });
}
