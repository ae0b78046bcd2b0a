import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { noData } from '../api/fields.ts';
import { comparison } from './comparison.ts';
import { ownedReleases, standing } from './standing.ts';

const releaseId = (name: string) => z.optional(z.uuid(`${name} must be the id of a release`));

const releaseMail = z.object({ wanted: z.boolean('wanted must be true or false') });

/** How far the mail about one release has got. */
export const noticeProgress = z.object({
  release_id: z.uuid(),
  total: z.int(),
  done: z.int(),
  /** Owners who had unsubscribed or lost the licence, or whose turn came after a withdrawal. */
  skipped: z.int(),
  failed: z.int(),
  finished: z.boolean(),
  last_error: z.nullable(z.string()),
});

export type NoticeProgress = z.output<typeof noticeProgress>;

export const updateEndpoints = {
  'GET /user/updates': {
    summary: "List the user's scripts, each with its current release and the one last downloaded",
    access: 'user',
    reply: z.array(standing),
  },
  'GET /user/scripts/{id}/releases': {
    summary: 'List the releases of a script that the user owns',
    access: 'user',
    reply: ownedReleases,
  },
  'GET /user/scripts/{id}/changes': {
    summary: 'Compare two releases, by default the one last downloaded and the current one',
    access: 'user',
    query: z.object({ from: releaseId('from'), to: releaseId('to') }),
    reply: comparison,
  },
  'GET /user/release-mail': {
    summary: 'Read whether the user gets mail about new releases',
    access: 'user',
    reply: releaseMail,
  },
  'PUT /user/release-mail': {
    summary: 'Turn mail about new releases on or off',
    access: 'user',
    body: releaseMail,
    reply: releaseMail,
  },
  'GET /unsubscribe/{token}': {
    summary: 'Redirect to the page that asks before it unsubscribes',
    access: 'public',
    reply: noData,
  },
  'POST /unsubscribe/{token}': {
    summary: "Turn off mail about new releases for the link's owner; any body is ignored",
    access: 'public',
    reply: noData,
  },
  'GET /admin/scripts/{id}/notices': {
    summary: 'List how far the mail about each release of a script has got',
    access: 'admin',
    reply: z.array(noticeProgress),
  },
} as const satisfies EndpointTable;
