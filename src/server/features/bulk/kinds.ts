import { roleOverflow, roleSweep } from '../discord/queues.ts';
import { releaseNotices } from '../updates/notices.ts';
import type { BulkKind } from './job.ts';

/** By the kind that SQL gives to `start_bulk_job`. */
export const bulkKinds: Record<string, BulkKind> = {
  release_notice: releaseNotices,
  discord_sweep: roleSweep,
  discord_overflow: roleOverflow,
};
