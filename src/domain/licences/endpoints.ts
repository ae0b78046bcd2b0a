import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { requiredText, text } from '../api/fields.ts';
import { adminLicence, licence } from './licence.ts';
import { validationCodes } from './validation.ts';

const LIMIT_RANGE = 'The limit must be a whole number from 0 to 1000';
const serverLimit = z.int(LIMIT_RANGE).check(z.gte(0, LIMIT_RANGE), z.lte(1000, LIMIT_RANGE));
const key = requiredText('Licence key', 100);

/** Zero is no limit. `scripts` are those that do not follow the store's. */
export const serverLimits = z.object({
  limit: z.int(),
  scripts: z.array(z.object({ id: z.string(), name: z.string(), limit: z.int() })),
});

export type ServerLimits = z.output<typeof serverLimits>;

export const latestVersion = z.object({
  version: z.string(),
  is_security_fix: z.boolean(),
  /** The latest security fix up to `version`. Anything older lacks it. */
  security_version: z.nullable(z.string()),
  /** A server that runs one of these should change to `version`, even if that is older. */
  withdrawn_versions: z.array(z.string()),
  url: z.string(),
});

export type LatestVersion = z.output<typeof latestVersion>;

// A key always travels in a body, since hosts log addresses.
export const licenceEndpoints = {
  'GET /scripts/{id}/latest': {
    summary: "Get a script's current version, for an update check",
    access: 'public',
    reply: latestVersion,
  },
  'POST /licences/validate': {
    summary: 'Check a licence key, and record the calling server. A refusal is also a 200',
    access: 'public',
    body: z.object({
      key,
      script_id: requiredText('script_id', 200),
      server_name: z.optional(text('server_name', 1000)),
    }),
    reply: z.object({ valid: z.boolean(), code: z.enum(validationCodes) }),
  },
  'GET /user/scripts/{id}/licence': {
    summary: 'Get your key for a script, and the servers that use it',
    access: 'user',
    reply: licence,
  },
  'POST /user/scripts/{id}/licence/rotate': {
    summary: 'Replace your key, which stops the old one and frees its servers',
    access: 'user',
    reply: licence,
  },
  'DELETE /user/scripts/{id}/licence/servers/{serverId}': {
    summary: "Free one server's place",
    access: 'user',
    reply: licence,
  },
  'GET /admin/licences/{id}': {
    summary: "Get a licence's key, owner and servers",
    access: 'admin',
    reply: adminLicence,
  },
  'POST /admin/licences/find': {
    summary: 'Find the licence that has a key',
    access: 'admin',
    body: z.object({ key }),
    reply: adminLicence,
  },
  'GET /admin/server-limits': {
    summary: 'Get how many servers may use one key',
    access: 'admin',
    reply: serverLimits,
  },
  'PUT /admin/server-limits': {
    summary: "Set the store's server limit; 0 is none",
    access: 'admin',
    body: z.object({ limit: serverLimit }),
    reply: serverLimits,
  },
  'PUT /admin/server-limits/{id}': {
    summary: "Set one script's server limit; 0 is none, and null follows the store's",
    access: 'admin',
    body: z.object({ limit: z.nullable(serverLimit) }),
    reply: serverLimits,
  },
} as const satisfies EndpointTable;
