import * as z from 'zod/mini';
import type { Services } from '../../platform/services.ts';
import { storedSettings } from '../store/settings.ts';

export const claimedJob = z.object({
  id: z.uuid(),
  kind: z.string(),
  subject: z.string(),
  lease: z.uuid(),
  settings: storedSettings,
});

export type Job = z.output<typeof claimedJob>;

/** `skipped` no longer needs doing, `failed` will never work, and `retry` may work later. */
export type ItemResult =
  | { key: string; outcome: 'done' | 'skipped' }
  | { key: string; outcome: 'failed' | 'retry'; error: string };

/** One worker's spell on a job, which may keep connections open between batches. */
interface Shift {
  /** Gives a result for each key. After a crash it is given the unrecorded batch again. */
  work(keys: string[]): Promise<ItemResult[]>;
  close(): void;
}

export interface BulkKind {
  /** Small enough to finish well inside the five-minute lease, and to be cheap to repeat. */
  batchSize: number;
  open(job: Job, services: Services): Promise<Shift>;
}
