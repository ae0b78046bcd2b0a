import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData, requiredText } from '../api/fields.ts';
import { release } from '../releases/release.ts';
import { releaseInput } from '../releases/release-input.ts';
import { uploadEndpoints } from '../uploads/endpoints.ts';
import { apiToken } from './api-token.ts';

const DAYS_RANGE = 'expires_in_days must be a whole number from 1 to 3650';
const upload = uploadEndpoints['POST /admin/uploads'];

const tokenInput = z.object({
  name: requiredText('Name', 60),
  /** Null for every script. It must be said, so that a slip cannot widen a token. */
  script_ids: z.nullable(
    z
      .array(requiredText('A script id', 200), 'script_ids must be a list, or null for all scripts')
      .check(
        z.minLength(1, 'Choose at least one script'),
        z.maxLength(1000, 'Choose at most 1000 scripts'),
      ),
  ),
  expires_in_days: z.nullish(
    z.int(DAYS_RANGE).check(z.gte(1, DAYS_RANGE), z.lte(3650, DAYS_RANGE)),
  ),
});

export type TokenInput = z.output<typeof tokenInput>;

export const tokenEndpoints = {
  'GET /admin/tokens': {
    summary: "List every admin's API tokens",
    access: 'admin',
    reply: z.array(apiToken),
  },
  'POST /admin/tokens': {
    summary: 'Make an API token. Only this reply holds its secret',
    access: 'admin',
    body: tokenInput,
    reply: z.extend(apiToken, { secret: z.string() }),
  },
  'DELETE /admin/tokens/{id}': { summary: 'Revoke an API token', access: 'admin', reply: noData },

  'GET /publish/{id}/releases': {
    summary: "List a script's releases, newest first",
    access: 'token',
    reply: z.array(release),
  },
  'POST /publish/{id}/uploads': {
    summary: "Get a signed URL to PUT a release's file to",
    access: 'token',
    body: z.omit(upload.body, { kind: true }),
    reply: upload.reply,
  },
  'POST /publish/{id}/releases': {
    summary: 'Publish an uploaded file as a release',
    access: 'token',
    body: releaseInput,
    reply: release,
  },
} as const satisfies EndpointTable;
