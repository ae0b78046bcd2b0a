import * as z from 'zod/mini';
import { describeError } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import type { BulkKind, ItemResult } from '../bulk/job.ts';
import { wakeBulkWorker } from '../bulk/wake.ts';
import { syncMember } from './sync-member.ts';

/** The outbox has mail to send, in a function that may be stopped at 30 s. */
const OUTBOX_PATIENCE_MS = 5000;
/** Inside a bulk job's five-minute lease. */
const BACKGROUND_PATIENCE_MS = 3 * 60_000;

const task = z.object({ member: z.uuid() });

/** The outbox's courier. A retry would wait for the schedule, so a longer wait is handed on. */
export async function deliverRoles(services: Services, payload: unknown): Promise<void> {
  const { member } = task.parse(payload);
  const pace = { deadline: Date.now() + OUTBOX_PATIENCE_MS, spare: 0 };
  if (await syncMember(services, member, pace)) return;
  await services.db.run('hand_over_discord_member', { p_id: member });
  await wakeBulkWorker(services);
}

function inBackground(spare: number): BulkKind {
  async function sync(services: Services, key: string): Promise<ItemResult> {
    try {
      const pace = { deadline: Date.now() + BACKGROUND_PATIENCE_MS, spare };
      if (await syncMember(services, key, pace)) return { key, outcome: 'done' };
      return { key, outcome: 'retry', error: 'Discord has asked for a long pause.' };
    } catch (cause) {
      return { key, outcome: 'retry', error: describeError(cause) };
    }
  }

  return {
    batchSize: 1,
    open: (_job, services) =>
      Promise.resolve({
        work: (keys) => Promise.all(keys.map((key) => sync(services, key))),
        close: () => undefined,
      }),
  };
}

/** Many members. It leaves room in each rate limit for someone who has just paid. */
export const roleSweep = inBackground(2);

/** Members whom the outbox handed on. A kind of their own, so that they wait behind no sweep. */
export const roleOverflow = inBackground(0);
