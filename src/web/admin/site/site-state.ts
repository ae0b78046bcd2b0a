import type { SiteStatus } from '#domain/site/endpoints.ts';

/** Netlify stops a build after 15 minutes, and it may have queued first. */
const LONGEST_BUILD_MS = 20 * 60_000;

export interface SiteState {
  phase: 'current' | 'waiting' | 'paused' | 'rebuilding' | 'failed';
  explanation: string;
}

function formatWait(seconds: number): string {
  const [amount, unit] = seconds < 60 ? [seconds, 'second'] : [Math.round(seconds / 60), 'minute'];
  return new Intl.NumberFormat('en-US', { style: 'unit', unit, unitDisplay: 'long' }).format(
    amount,
  );
}

function requestedState(waitedMs: number): SiteState {
  if (waitedMs > LONGEST_BUILD_MS) {
    return {
      phase: 'failed',
      explanation: 'The last rebuild never went live. Your host’s deploy log says why.',
    };
  }
  return {
    phase: 'rebuilding',
    explanation: 'The old pages stay up until the new ones are ready.',
  };
}

function waitingState(status: SiteStatus): SiteState {
  if (!status.canRebuild) {
    return {
      phase: 'paused',
      explanation: 'Set BUILD_HOOK_URL so that the store can rebuild its pages after edits.',
    };
  }
  if (status.rebuildsThisMonth >= status.monthlyCap) {
    return {
      phase: 'paused',
      explanation: 'This month’s automatic rebuilds are used up. You can still rebuild now.',
    };
  }
  return {
    phase: 'waiting',
    explanation: `The pages are rebuilt once nothing has been edited for ${formatWait(status.quietSeconds)}.`,
  };
}

export function siteState(status: SiteStatus, publishedRevision: number, now: number): SiteState {
  if (publishedRevision >= status.revision) {
    return { phase: 'current', explanation: 'The public pages include every edit.' };
  }
  if (status.lastRebuildError) {
    return {
      phase: 'failed',
      explanation: `The rebuild did not start: ${status.lastRebuildError}`,
    };
  }
  if (status.hasWaitingEdits || !status.canRebuild || status.lastRebuildAt === null) {
    return waitingState(status);
  }
  return requestedState(now - Date.parse(status.lastRebuildAt));
}
