import { Popover } from '@base-ui/react/popover';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { classNames } from '#web/ui/class-names.ts';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { FactList } from '../kit/fact-list.tsx';
import { toastFailure, toastSuccess } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { fetchPublishedBuild } from './published-build.ts';
import { siteState } from './site-state.ts';

// Every call is billed, so the status is polled only while it is about to change.
const PHASES = {
  current: { label: 'Site up to date', dot: 'bg-success', pollMs: false },
  waiting: { label: 'Site update waiting', dot: 'bg-warning', pollMs: 10_000 },
  paused: { label: 'Site out of date', dot: 'bg-warning', pollMs: false },
  rebuilding: { label: 'Site rebuilding', dot: 'animate-pulse bg-info', pollMs: 3000 },
  failed: { label: 'Site rebuild failed', dot: 'bg-danger', pollMs: 60_000 },
  unknown: { label: 'Site status unknown', dot: 'bg-control', pollMs: false },
} as const;

async function readSite() {
  const [status, published] = await Promise.all([api('GET /admin/site'), fetchPublishedBuild()]);
  return { status, published, ...siteState(status, published.revision, Date.now()) };
}

export function SiteIndicator(): ReactElement {
  const { data: site, error } = useQuery({
    queryKey: ['site'],
    queryFn: readSite,
    refetchInterval: ({ state }) => PHASES[state.data?.phase ?? 'unknown'].pollMs,
  });
  const rebuild = useWrite(() => api('POST /admin/site/rebuild'));
  if (!site && !error) return <Skeleton className="h-5 w-28" />;

  const { label, dot } = PHASES[site && !error ? site.phase : 'unknown'];

  function rebuildNow(): void {
    rebuild.mutate(undefined, {
      onSuccess: () => toastSuccess('Rebuild requested'),
      onError: (failure) => toastFailure(failure, 'Failed to request a rebuild'),
    });
  }

  return (
    <Popover.Root>
      <Popover.Trigger render={<Button variant="ghost" size="sm" className="lg:-ml-3" />}>
        <span className={classNames('size-2 rounded-full', dot)} />
        {label}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Positioner align="start" sideOffset={8} collisionPadding={16} className="z-30">
          <Popover.Popup className="w-84 max-w-[calc(100vw-2rem)] rounded-xl border bg-surface p-4 text-sm shadow-xl transition-opacity outline-none data-ending-style:opacity-0 data-starting-style:opacity-0">
            <Popover.Title className="font-semibold">{label}</Popover.Title>
            <Popover.Description className="mt-1 mb-2 text-muted">
              {error ? messageOf(error, 'The status could not be read.') : site.explanation}
            </Popover.Description>
            <p className="mb-2 text-muted">
              Shoppers see new prices and scripts without waiting for a rebuild.
            </p>
            {site && (
              <FactList
                facts={{
                  'Last built': formatDateTime(site.published.builtAt),
                  'Rebuilds this month': `${site.status.rebuildsThisMonth} of ${site.status.monthlyCap.toLocaleString('en-US')}`,
                }}
              />
            )}
            <Button
              variant="secondary"
              busy={rebuild.isPending}
              disabled={site?.status.canRebuild === false}
              onClick={rebuildNow}
              className="mt-2 w-full"
            >
              {!rebuild.isPending && <RefreshCw />}
              Rebuild Now
            </Button>
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}
