import * as z from 'zod/mini';
import type { SiteStatus } from '#domain/site/endpoints.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Services } from '../../platform/services.ts';

const storedStatus = z.object({
  revision: z.int(),
  hasWaitingEdits: z.boolean(),
  lastRebuildAt: z.nullable(z.string()),
  lastRebuildError: z.nullable(z.string()),
  rebuildsThisMonth: z.int(),
  monthlyCap: z.int(),
});

export async function readSiteStatus({ config, db }: Services): Promise<SiteStatus> {
  const { hookUrl, monthlyCap, quietSeconds } = config.rebuilds;
  const stored = await db.ask('site_status', {}, storedStatus);
  return {
    ...stored,
    monthlyCap: monthlyCap ?? stored.monthlyCap,
    quietSeconds,
    canRebuild: hookUrl !== null,
  };
}

export async function rebuildNow({ config, db }: Services): Promise<void> {
  if (config.rebuilds.hookUrl === null) {
    throw new ApiError(
      'not_configured',
      'Set BUILD_HOOK_URL so that the store can rebuild itself.',
    );
  }
  await db.run('rebuild_now', {});
}
