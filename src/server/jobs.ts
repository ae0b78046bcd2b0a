import * as z from 'zod/mini';
import { deliverOutbox } from './features/outbox/deliver.ts';
import type { Environment } from './platform/config.ts';
import { createServices } from './platform/services.ts';

const leftToDo = z.object({ outboxDue: z.boolean() });

/** The scheduled run. An idle store makes one database call. */
export function createJobs(env: Environment): () => Promise<void> {
  const services = createServices(env);
  const { hookUrl, quietSeconds, monthlyCap } = services.config.rebuilds;
  const args = { p_quiet_seconds: quietSeconds, p_monthly_cap: hookUrl === null ? 0 : monthlyCap };

  return async () => {
    const { outboxDue } = await services.db.ask('run_housekeeping', args, leftToDo);
    if (outboxDue) await deliverOutbox(services);
  };
}
