import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { OwnedReleases } from '#domain/updates/standing.ts';
import { failedWith, messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { PurchasesSubpage } from '../orders/purchases-subpage.tsx';
import { DownloadRelease, ReleaseList } from './release-list.tsx';
import { StandingLine } from './standing-line.tsx';
import { WhatChanged } from './what-changed.tsx';

const COLUMNS = 'mt-8 grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem]';

async function loadReleases(): Promise<OwnedReleases | null> {
  const id = new URLSearchParams(location.search).get('script');
  return id ? api('GET /user/scripts/{id}/releases', { params: { id } }) : null;
}

function Releases(props: { script: OwnedReleases; onDownloaded: () => void }): ReactElement {
  const { script, onDownloaded } = props;
  return (
    <>
      <div className="flex flex-wrap items-end justify-between gap-4">
        <div className="min-w-0">
          <h1 className="mb-3 page-title wrap-anywhere">{script.name}</h1>
          <StandingLine standing={script} />
        </div>
        {script.current && (
          <DownloadRelease
            scriptId={script.id}
            release={script.current}
            onDownloaded={onDownloaded}
            className="max-sm:w-full"
          />
        )}
      </div>
      <div className={COLUMNS}>
        <WhatChanged script={script} />
        <ReleaseList script={script} onDownloaded={onDownloaded} />
      </div>
    </>
  );
}

function LoadedReleases(): ReactElement {
  const script = useRequest(loadReleases);

  if (script.status === 'loading') {
    return (
      <div role="status" aria-label="Loading the releases">
        <Skeleton className="h-8 w-72 sm:h-10" />
        <Skeleton className="mt-3 h-6 max-w-xs" />
        <div className={COLUMNS}>
          <Skeleton className="h-96 rounded-xl" />
          <Skeleton className="h-72 rounded-xl" />
        </div>
      </div>
    );
  }

  if (script.status === 'done' && script.data) {
    return <Releases script={script.data} onDownloaded={script.refresh} />;
  }

  return script.status === 'done' || failedWith(script.error, 'not_owned') ? (
    <EmptyState
      icon={SearchX}
      heading="h1"
      title="No licence for this script"
      action={<ButtonLink href="/purchases">View My Purchases</ButtonLink>}
    >
      Only an account with an active licence can see and download its releases.
    </EmptyState>
  ) : (
    <RetryAlert title="Failed to load the releases" onRetry={script.retry}>
      {messageOf(script.error)}
    </RetryAlert>
  );
}

export function UpdatesPage({ brand }: { brand: string }): ReactElement {
  return (
    <PurchasesSubpage brand={brand}>
      <LoadedReleases />
    </PurchasesSubpage>
  );
}
