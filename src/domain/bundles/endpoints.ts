import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import { bundleInput } from './bundle-input.ts';
import { adminBundle, bundle } from './bundle.ts';

export const bundleEndpoints = {
  'GET /bundles': {
    summary: 'List the bundles on offer, newest first',
    access: 'public',
    reply: z.array(bundle),
  },
  'GET /admin/bundles': {
    summary: 'List every bundle, with whether it is on offer',
    access: 'admin',
    reply: z.array(adminBundle),
  },
  'POST /admin/bundles': {
    summary: 'Create a bundle',
    access: 'admin',
    body: bundleInput,
    reply: adminBundle,
  },
  'PUT /admin/bundles/{id}': {
    summary: "Replace a bundle. Its price is taken to be in the store's present currency",
    access: 'admin',
    body: bundleInput,
    reply: adminBundle,
  },
  'DELETE /admin/bundles/{id}': {
    summary: 'Delete a bundle. Its scripts and past orders stay as they are',
    access: 'admin',
    reply: noData,
  },
} as const satisfies EndpointTable;
