import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { timestamp } from '../api/fields.ts';

const siteStatus = z.object({
  /** The catalogue's revision. Pages built from a lower one are behind. */
  revision: z.int(),
  /** Whether there are edits for which no rebuild has been asked yet. */
  hasWaitingEdits: z.boolean(),
  lastRebuildAt: z.nullable(timestamp),
  /** Why the host has not accepted the last request, if it has not. */
  lastRebuildError: z.nullable(z.string()),
  rebuildsThisMonth: z.int(),
  monthlyCap: z.int(),
  quietSeconds: z.int(),
  /** False until a build hook is set. */
  canRebuild: z.boolean(),
});

export type SiteStatus = z.output<typeof siteStatus>;

export const siteEndpoints = {
  'GET /admin/site': {
    summary: 'How far the static pages lag behind the catalogue',
    access: 'admin',
    reply: siteStatus,
  },
  'POST /admin/site/rebuild': {
    summary: 'Rebuild the static pages now, whatever the monthly cap',
    access: 'admin',
    reply: siteStatus,
  },
} as const satisfies EndpointTable;
