import * as z from 'zod/mini';
import { pageOf, paginate } from '#domain/api/paging.ts';
import { type auditEndpoints, auditEntry } from '#domain/audit/endpoints.ts';
import type { Handlers } from '../../platform/http/handlers.ts';

const logPage = z.object({ total: z.int(), entries: z.array(auditEntry) });

export const auditHandlers: Handlers<typeof auditEndpoints> = {
  async 'GET /admin/audit'({ query }, { db }) {
    const page = pageOf(query);
    const args = { p_offset: page.offset, p_limit: page.limit, p_search: query.search };
    const { total, entries } = await db.ask('page_audit_log', args, logPage);
    return { data: { entries, pagination: paginate(page, total) } };
  },
};
