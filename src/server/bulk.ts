import { runBulkJobs } from './features/bulk/run-jobs.ts';
import { wakeBulkWorker, wakeToken } from './features/bulk/wake.ts';
import type { Environment } from './platform/config.ts';
import { bearerToken } from './platform/http/guard.ts';
import { isSameSecret } from './platform/secrets.ts';
import { createServices } from './platform/services.ts';

/** A background function is stopped at 15 minutes, and the last batch may be slow. */
const TIME_BUDGET_MS = 10 * 60_000;

export type BulkWorker = (request: Request, stop?: AbortSignal) => Promise<void>;

/** The background run. When its time is up, it calls its own successor. */
export function createBulkWorker(env: Environment, budgetMs = TIME_BUDGET_MS): BulkWorker {
  const services = createServices(env);

  return async (request, stop) => {
    if (!isSameSecret(bearerToken(request) ?? '', wakeToken(services))) {
      services.log.warn('bulk_call_refused', {});
      return;
    }
    const timeUp = AbortSignal.timeout(budgetMs);
    await runBulkJobs(services, stop ? AbortSignal.any([stop, timeUp]) : timeUp);
    if (timeUp.aborted) await wakeBulkWorker(services);
  };
}
