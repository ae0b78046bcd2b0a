import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { Tabs } from '#web/ui/tabs.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import type { TaxSearch } from './routes.ts';
import { TaxForm } from './tax-form.tsx';
import { TaxReport } from './tax-report.tsx';

function TaxSettingsTab(): ReactElement {
  const { data, error, refetch } = useQuery({
    queryKey: ['tax'],
    queryFn: () => api('GET /admin/tax'),
    gcTime: 0,
  });
  if (data) return <TaxForm saved={data.settings} standardRates={data.standardRates} />;
  if (error) {
    return (
      <LoadFailure
        title="Failed to load tax settings"
        detail={messageOf(error)}
        onRetry={refetch}
      />
    );
  }
  return (
    <div
      role="status"
      aria-label="Loading tax settings"
      className="grid gap-8 xl:grid-cols-[14rem_1fr]"
    >
      <Skeleton className="h-12" />
      <Skeleton className="h-36" />
      <Skeleton className="h-12" />
      <Skeleton className="h-80" />
    </div>
  );
}

export function TaxScreen(): ReactElement {
  const search = useSearch({ from: '/admin/tax' });
  const navigate = useNavigate({ from: '/admin/tax' });

  // The form stays on the page behind the report, so nothing that was typed is at risk.
  function show(change: TaxSearch): void {
    void navigate({ search: { ...search, ...change }, replace: true, ignoreBlocker: true });
  }

  return (
    <>
      <PageHeader title="Tax" description="What buyers are charged, and what you have collected." />
      <Tabs
        label="Tax"
        selected={search.tab ?? 'settings'}
        onSelect={(tab) => show({ tab: tab === 'report' ? tab : undefined })}
        tabs={[
          { id: 'settings', label: 'Settings', content: <TaxSettingsTab /> },
          {
            id: 'report',
            label: 'Report',
            content: <TaxReport year={search.year} onYear={(year) => show({ year })} />,
          },
        ]}
      />
    </>
  );
}
