import { HTTPException } from 'hono/http-exception';
import * as z from 'zod/mini';

/** Reads a JSON request to one of the sandbox's own routes, which no provider has. */
export async function readBody<Body>(request: Request, schema: z.ZodMiniType<Body>): Promise<Body> {
  const body: unknown = await request.json().catch((cause: unknown) => {
    throw new HTTPException(400, { message: 'The body is not valid JSON.', cause });
  });
  const result = z.safeParse(schema, body, { error: z.locales.en().localeError });
  if (!result.success) throw new HTTPException(400, { message: z.prettifyError(result.error) });
  return result.data;
}
