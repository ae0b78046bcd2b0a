import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import { storeProfile } from '../store/store-profile.ts';
import { categoryInput, scriptInput } from './script-input.ts';
import { adminScript, category, script, scriptSummary } from './script.ts';
import { catalogueChanges } from './snapshot.ts';

export const catalogueEndpoints = {
  'GET /store': {
    summary: "The store's name, links, currency and ways to pay",
    access: 'public',
    reply: storeProfile,
  },
  'GET /catalogue/changes': {
    summary: 'What changed after the revision that a page was built from',
    access: 'public',
    query: z.object({
      since: z.string().check(z.regex(/^\d{1,15}$/, 'since must be a revision number')),
    }),
    reply: catalogueChanges,
  },
  'GET /scripts': {
    summary: 'List active and coming-soon scripts, newest first',
    access: 'public',
    reply: z.array(scriptSummary),
  },
  'GET /scripts/categories': {
    summary: 'List categories, counting the scripts that shoppers can see',
    access: 'public',
    reply: z.array(category),
  },
  'GET /scripts/{id}': {
    summary: 'Read an active or coming-soon script',
    access: 'public',
    reply: script,
  },
  'GET /admin/categories': {
    summary: 'List categories, counting drafts too',
    access: 'admin',
    reply: z.array(category),
  },
  'POST /scripts/categories': {
    summary: 'Create a category',
    access: 'admin',
    body: categoryInput,
    reply: category,
  },
  'PUT /scripts/categories/{id}': {
    summary: 'Change a category',
    access: 'admin',
    body: categoryInput,
    reply: category,
  },
  'DELETE /scripts/categories/{id}': {
    summary: 'Delete a category that no script uses',
    access: 'admin',
    reply: noData,
  },
  'GET /admin/scripts': {
    summary: 'List scripts of every status, newest first',
    access: 'admin',
    reply: z.array(scriptSummary),
  },
  'GET /admin/scripts/{id}': {
    summary: 'Read a script of any status',
    access: 'admin',
    reply: adminScript,
  },
  'POST /scripts': {
    summary: 'Create a script',
    access: 'admin',
    body: scriptInput,
    accepts: 'multipart',
    reply: adminScript,
  },
  'PUT /scripts/{id}': {
    summary: 'Change the given fields of a script',
    access: 'admin',
    body: scriptInput,
    accepts: 'multipart',
    reply: adminScript,
  },
  'DELETE /scripts/{id}': {
    summary: 'Delete a script, or archive it if it has been ordered',
    access: 'admin',
    reply: z.object({ archived: z.boolean() }),
  },
} as const satisfies EndpointTable;
