import type { Context } from '@netlify/functions';
import { frontApp } from '#local/front/front-app.ts';
import { hostFunction } from '#local/front/function-host.ts';
import { openListener } from '#local/front/listener.ts';

type Parts = Partial<Omit<Parameters<typeof frontApp>[0], 'api'>> & {
  handler?: (request: Request, context: Context) => Promise<Response>;
};

export const HOOK_TOKEN = 'hook-token';

const absent = async () => new Response(null, { status: 404 });

/** A real front server on a free port, with the parts that a test cares about. */
export async function serve({ handler = absent, ...parts }: Parts) {
  const listener = await openListener(0);
  listener.serve(
    frontApp({
      pages: absent,
      images: absent,
      inbox: undefined,
      rebuild: () => undefined,
      hookToken: HOOK_TOKEN,
      api: hostFunction(handler),
      ...parts,
    }),
  );
  return { url: `http://127.0.0.1:${listener.port}`, close: () => listener[Symbol.dispose]() };
}
