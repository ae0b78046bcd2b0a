import type { Config, Context } from '@netlify/functions';
import { createApi } from '../../src/server/api.ts';

const api = createApi(process.env);

export default function handler(request: Request, context: Context): Promise<Response> {
  return api(request, {
    ip: context.ip,
    country: context.geo.country?.code,
    waitUntil: (work) => context.waitUntil(work),
  });
}

export const config: Config = { path: '/api/*' };
