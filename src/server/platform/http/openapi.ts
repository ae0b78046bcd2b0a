import * as z from 'zod/mini';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { errorStatuses } from '#domain/api/errors.ts';
import { finding } from '#domain/resources/inspection.ts';

type Json = Record<string, unknown>;

const failure = z.object({
  success: z.literal(false),
  message: z.string(),
  code: z.enum(Object.keys(errorStatuses)),
  requestId: z.string(),
  fields: z.optional(z.record(z.string(), z.string())),
  findings: z.optional(z.array(finding)),
  requiresVerification: z.optional(z.literal(true)),
});

const SECURITY = {
  public: [],
  optional: [{}, { accessToken: [] }],
  user: [{ accessToken: [] }],
  admin: [{ accessToken: [] }],
  token: [{ apiToken: [] }],
};

function describe(schema: z.ZodMiniType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  return described;
}

function parameters(path: string, { query }: Endpoint): Json[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? describe(query, 'input') : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function requestBody({ body, accepts }: Endpoint): Json | undefined {
  if (!body && !accepts) return undefined;
  const content = { schema: body ? describe(body, 'input') : { type: 'object' } };
  return {
    content: {
      ...((body ?? accepts === 'raw') && { 'application/json': content }),
      ...(accepts === 'multipart' && { 'multipart/form-data': content }),
    },
  };
}

function operation(path: string, endpoint: Endpoint): Json {
  const success = z.object({ success: z.literal(true), message: z.string(), data: endpoint.reply });
  return {
    summary: endpoint.summary,
    tags: [endpoint.access],
    security: SECURITY[endpoint.access],
    parameters: parameters(path, endpoint),
    requestBody: requestBody(endpoint),
    responses: {
      '2XX': {
        description: 'Success',
        content: endpoint.file
          ? { [endpoint.file]: {} }
          : { 'application/json': { schema: describe(success, 'output') } },
      },
      default: { $ref: '#/components/responses/Failure' },
    },
  };
}

export function openApiDocument(table: Record<string, Endpoint>, siteUrl: string): Json {
  const paths: Record<string, Json> = {};
  for (const [id, endpoint] of Object.entries(table)) {
    const [method = '', path = ''] = id.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: operation(path, endpoint) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Scriptyard API', version: '1' },
    servers: [{ url: `${siteUrl}/api` }],
    paths,
    components: {
      securitySchemes: {
        accessToken: { type: 'http', scheme: 'bearer' },
        apiToken: { type: 'http', scheme: 'bearer' },
      },
      responses: {
        Failure: {
          description: 'Failure, with a stable code',
          content: { 'application/json': { schema: describe(failure, 'output') } },
        },
      },
    },
  };
}
