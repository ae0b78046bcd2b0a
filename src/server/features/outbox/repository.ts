import * as z from 'zod/mini';
import type { Database } from '../../adapters/supabase/database.ts';
import { storedSettings } from '../store/settings.ts';

const task = z.object({ id: z.uuid(), kind: z.string(), payload: z.unknown(), attempts: z.int() });
const batch = z.object({ settings: storedSettings, tasks: z.array(task) });

export type Task = z.output<typeof task>;

/** With no error the task is delivered; with an error and no retry it is given up on. */
export type TaskResult = {
  id: string;
  error: string | null;
  retry_seconds: number | null;
  /** Holds back every task of the same kind. */
  pause_seconds?: number;
};

export function claimTasks(db: Database, limit: number): Promise<z.output<typeof batch>> {
  return db.ask('claim_outbox', { p_limit: limit }, batch);
}

export function finishTasks(db: Database, results: TaskResult[]): Promise<void> {
  return db.run('finish_outbox', { p_results: results });
}
