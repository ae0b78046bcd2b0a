import * as z from 'zod/mini';
import { endpoints, type systemEndpoints } from '#domain/api/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';
import { openApiDocument } from '../../platform/http/openapi.ts';

export const systemHandlers: Handlers<typeof systemEndpoints> = {
  async 'GET /health'(_call, { db }) {
    await db.ask('site_revision', {}, z.int());
    return { data: { status: 'ok' } };
  },

  'GET /openapi.json': (_call, { config }) =>
    Promise.resolve(Response.json(openApiDocument(endpoints, config.siteUrl))),
};
