import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { SegmentedControl } from '../kit/segmented-control.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { DEFAULT_PERIOD, PERIODS, type StatisticsFilters } from './statistics-filters.ts';
import { StatisticsReport } from './statistics-report.tsx';

export function StatisticsScreen(): ReactElement {
  const store = useStoreProfile();
  const { period = DEFAULT_PERIOD, currency } = useSearch({ from: '/admin/statistics' });
  const navigate = useNavigate({ from: '/admin/statistics' });
  const stats = useQuery({
    queryKey: ['stats', period, currency],
    queryFn: () => api('GET /admin/stats', { query: { period, currency } }),
    placeholderData: keepPreviousData,
  });

  const shown = currency ?? stats.data?.currency ?? store.currency;
  const sold = stats.data?.revenueByCurrency.map((entry) => entry.currency) ?? [];
  const currencies = [...new Set([store.currency, shown, ...sold])].sort();

  function filter(change: StatisticsFilters): void {
    void navigate({ search: (current) => ({ ...current, ...change }), resetScroll: false });
  }

  return (
    <>
      <PageHeader
        title="Statistics"
        description="How the store is selling."
        actions={
          <>
            {currencies.length > 1 && (
              <SegmentedControl
                label="Currency"
                choices={currencies.map((value) => ({ value, label: value }))}
                value={shown}
                onChange={(next) => filter({ currency: next })}
              />
            )}
            <SegmentedControl
              label="Period"
              choices={PERIODS}
              value={period}
              onChange={(next) => filter({ period: next })}
            />
          </>
        }
      />
      {stats.isLoadingError ? (
        <LoadFailure
          title="Failed to load statistics data"
          detail={messageOf(stats.error)}
          onRetry={stats.refetch}
        />
      ) : (
        <div
          aria-busy={stats.isPlaceholderData}
          className="transition-opacity aria-busy:opacity-60"
        >
          <StatisticsReport stats={stats.data} />
        </div>
      )}
    </>
  );
}
