import * as z from 'zod/mini';
import { describeError, redact } from '../../platform/log.ts';
import type { Services } from '../../platform/services.ts';
import { deliverOutbox } from '../outbox/deliver.ts';
import { claimedJob, type ItemResult, type Job } from './job.ts';
import { bulkKinds } from './kinds.ts';

const nextBatch = z.object({ keys: z.array(z.string()), outboxDue: z.boolean() });

/** Throws when a whole batch has to be tried again, since the fault is then not one item's. */
async function workOn(job: Job, services: Services, stop: AbortSignal): Promise<void> {
  const kind = bulkKinds[job.kind];
  if (!kind) throw new Error(`Nothing works on "${job.kind}"`);
  const args = { p_id: job.id, p_lease: job.lease, p_limit: kind.batchSize };
  const record = (results: ItemResult[]) =>
    services.db.ask('advance_bulk_job', { ...args, p_results: results }, nextBatch);

  const shift = await kind.open(job, services);
  try {
    let next = await record([]);
    while (next.keys.length > 0 && !stop.aborted) {
      if (next.outboxDue) await deliverOutbox(services);
      const results = await shift.work(next.keys);
      next = await record(results);
      const retries = results.flatMap((result) => (result.outcome === 'retry' ? result.error : []));
      if (retries.length === results.length) throw new Error(retries[0]);
    }
  } finally {
    shift.close();
  }
}

/** Works through the due jobs until none is left or `stop` fires. Any number may run at once. */
export async function runBulkJobs(services: Services, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const job = await services.db.ask('claim_bulk_job', {}, z.nullable(claimedJob));
    if (!job) return;
    let error: string | undefined;
    try {
      await workOn(job, services, stop);
    } catch (cause) {
      error = redact(describeError(cause));
      services.log.warn('bulk_job_stalled', { jobId: job.id, kind: job.kind, error });
    }
    await services.db.run('pause_bulk_job', { p_id: job.id, p_lease: job.lease, p_error: error });
  }
}
