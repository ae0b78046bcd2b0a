import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** An error in the shape that Supabase Auth gives. */
export function refusal(status: ContentfulStatusCode, code: string, msg: string): HTTPException {
  const res = Response.json({ code: status, error_code: code, msg }, { status });
  return new HTTPException(status, { res });
}
