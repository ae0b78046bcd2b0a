import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import { FEED_TYPE } from './feed-path.ts';
import { releaseCorrection, releaseInput, withdrawalInput } from './release-input.ts';
import { adminRelease, archivedScript, release, releaseHistory, uploadReport } from './release.ts';

export const releaseEndpoints = {
  'GET /scripts/{id}/releases': {
    summary: 'List every release of an active or coming-soon script, newest first',
    access: 'public',
    reply: z.array(release),
  },
  'GET /scripts/{id}/feed': {
    summary: "An Atom feed of a script's latest releases",
    access: 'public',
    file: FEED_TYPE,
    reply: noData,
  },
  'POST /admin/uploads/{id}/inspection': {
    summary: "Read an uploaded script file, and suggest a release's version and needs",
    access: 'admin',
    reply: uploadReport,
  },
  'GET /admin/archived-scripts': {
    summary: 'List archived scripts, whose owners still get releases',
    access: 'admin',
    reply: z.array(archivedScript),
  },
  'GET /admin/scripts/{id}/releases': {
    summary: 'List the releases of any script, archived or not',
    access: 'admin',
    reply: releaseHistory,
  },
  'POST /admin/scripts/{id}/releases': {
    summary: 'Publish an upload as the current release',
    access: 'admin',
    body: releaseInput,
    reply: adminRelease,
  },
  'PUT /admin/scripts/{id}/releases/{releaseId}': {
    summary: "Correct a release's changelog, needs or security flag",
    access: 'admin',
    body: releaseCorrection,
    reply: adminRelease,
  },
  'POST /admin/scripts/{id}/releases/{releaseId}/withdraw': {
    summary: 'Stop a release from being downloaded',
    access: 'admin',
    body: withdrawalInput,
    reply: adminRelease,
  },
  'POST /admin/scripts/{id}/releases/{releaseId}/restore': {
    summary: 'Offer a withdrawn release again',
    access: 'admin',
    reply: adminRelease,
  },
  'POST /admin/scripts/{id}/releases/{releaseId}/make-current': {
    summary: 'Roll back, or forward, to a release',
    access: 'admin',
    reply: adminRelease,
  },
} as const satisfies EndpointTable;
