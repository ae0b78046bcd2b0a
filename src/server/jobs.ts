import * as z from 'zod/mini';
import { wakeBulkWorker } from './features/bulk/wake.ts';
import { deliverOutbox } from './features/outbox/deliver.ts';
import { reconcile } from './features/payments/reconcile.ts';
import type { Environment } from './platform/config.ts';
import { createServices } from './platform/services.ts';

const leftToDo = z.object({
  outboxDue: z.boolean(),
  paymentsDue: z.boolean(),
  bulkDue: z.boolean(),
});

/** The scheduled run. An idle store makes one database call. */
export function createJobs(env: Environment): () => Promise<void> {
  const services = createServices(env);
  const { hookUrl, quietSeconds, monthlyCap } = services.config.rebuilds;
  const args = {
    p_quiet_seconds: quietSeconds,
    p_monthly_cap: hookUrl === null ? 0 : (monthlyCap ?? undefined),
  };

  return async () => {
    const due = await services.db.ask('run_housekeeping', args, leftToDo);
    if (due.paymentsDue) await reconcile(services);
    if (due.outboxDue || due.paymentsDue) await deliverOutbox(services);
    if (due.bulkDue) await wakeBulkWorker(services);
  };
}
