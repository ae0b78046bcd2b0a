import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Check } from '#domain/diagnostics/endpoints.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Badge } from '#web/ui/badge.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { WebVitalsPanel } from '../statistics/web-vitals-panel.tsx';
import { TabIntro } from './parts.tsx';

const STATUSES = {
  ok: { tone: 'success', label: 'Working' },
  warning: { tone: 'warning', label: 'Check this' },
  failed: { tone: 'danger', label: 'Failing' },
  off: { tone: 'neutral', label: 'Off' },
} as const;

const COLUMNS: Column<Check & { id: string }>[] = [
  {
    header: 'Part',
    kind: 'title',
    cell: ({ name }) => <span className="font-medium">{name}</span>,
  },
  {
    header: 'Status',
    cell: ({ status }) => <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>,
  },
  {
    header: 'Finding',
    kind: 'main',
    cell: ({ detail }) => <span className="wrap-anywhere text-muted">{detail}</span>,
  },
];

export function HealthTab(): ReactElement {
  const health = useQuery({
    queryKey: ['health'],
    queryFn: () => api('GET /admin/diagnostic/health'),
    refetchOnWindowFocus: false,
  });

  return (
    <>
      <TabIntro query={health} refreshLabel="Check Again">
        Each check makes a real call. No mail is sent, and no money moves.
      </TabIntro>
      {health.isError ? (
        <LoadFailure
          title="Failed to run the checks"
          detail={messageOf(health.error)}
          onRetry={health.refetch}
        />
      ) : (
        <DataTable
          label="Health checks"
          columns={COLUMNS}
          rows={health.data?.map((check) => ({ ...check, id: check.name }))}
          skeletonRows={8}
          empty={null}
        />
      )}
      <div className="mt-6">
        <WebVitalsPanel />
      </div>
    </>
  );
}
