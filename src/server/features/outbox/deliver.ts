import { describeError, redact } from '../../platform/log.ts';
import { RetryLater } from '../../platform/post-json.ts';
import { HOURS, MINUTES } from '../../platform/rate-limits.ts';
import type { Services } from '../../platform/services.ts';
import type { Settings } from '../store/settings.ts';
import { couriers } from './couriers.ts';
import { claimTasks, finishTasks, type Task, type TaskResult } from './repository.ts';

/** Mail servers refuse many connections at once. */
const BATCH_SIZE = 5;
/** A scheduled function is stopped at 30 s. What is left waits for the next run. */
const TIME_BUDGET_MS = 10_000;
/** With the waits below, about three days. */
const MAX_ATTEMPTS = 20;

function secondsUntilRetry(attempts: number): number | null {
  return attempts < MAX_ATTEMPTS ? Math.min(2 ** (attempts - 1) * MINUTES, 6 * HOURS) : null;
}

async function attempt(task: Task, services: Services, settings: Settings): Promise<TaskResult> {
  const { id, kind, attempts } = task;
  try {
    const courier = couriers[kind];
    if (!courier) throw new Error(`Nothing delivers "${kind}"`);
    await courier(task, services, settings);
    return { id, error: null, retry_seconds: null };
  } catch (cause) {
    const error = redact(describeError(cause));
    services.log.warn('delivery_failed', { taskId: id, kind, attempts, error });
    const retry_seconds = secondsUntilRetry(attempts);
    if (!(cause instanceof RetryLater)) return { id, error, retry_seconds };
    const { seconds } = cause;
    return { id, error, retry_seconds: retry_seconds && seconds, pause_seconds: seconds };
  }
}

/** Delivers what is due. Any number of these may run at once. */
export async function deliverOutbox(services: Services): Promise<void> {
  const deadline = Date.now() + TIME_BUDGET_MS;
  for (;;) {
    const { settings, tasks } = await claimTasks(services.db, BATCH_SIZE);
    if (tasks.length === 0) return;
    const results = await Promise.all(tasks.map((task) => attempt(task, services, settings)));
    await finishTasks(services.db, results);
    if (tasks.length < BATCH_SIZE || Date.now() > deadline) return;
  }
}
