import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { text, timestamp } from '../api/fields.ts';
import { pageQuery, pagination } from '../api/paging.ts';

const auditSubjects = [
  'script',
  'category',
  'order',
  'user',
  'message',
  'alert',
  'token',
  'coupon',
  'bundle',
  'sale',
  'review',
  'adaptation',
  'import',
  'settings',
  'system',
] as const;
export type AuditSubject = (typeof auditSubjects)[number];

const fields = z.nullable(z.record(z.string(), z.unknown()));

export const auditEntry = z.object({
  id: z.uuid(),
  actor_name: z.string(),
  action: z.string(),
  subject_kind: z.enum(auditSubjects),
  subject_id: z.nullable(z.string()),
  /** Only the fields that changed. */
  before: fields,
  after: fields,
  /** False if the call was cut off, so that its outcome is not known. */
  finished: z.boolean(),
  created_at: timestamp,
});

export type AuditEntry = z.output<typeof auditEntry>;

export const auditEndpoints = {
  'GET /admin/audit': {
    summary: 'List the changes that admins made, newest first',
    access: 'admin',
    query: z.object({ ...pageQuery, search: z.optional(text('Search', 200)) }),
    reply: z.object({ entries: z.array(auditEntry), pagination }),
  },
} as const satisfies EndpointTable;
