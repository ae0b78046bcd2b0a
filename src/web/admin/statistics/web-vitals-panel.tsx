import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { VitalReading } from '#domain/statistics/endpoints.ts';
import { ratingOf, vitalNames, VITALS_DAYS } from '#domain/statistics/web-vitals.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { formatCount } from '../kit/format-figures.ts';
import { LoadFailure } from '../kit/load-failure.tsx';

const PAGES = {
  all: 'All pages',
  home: 'Home',
  list: 'Script list',
  script: 'Script pages',
  other: 'Other pages',
};

const METRICS = {
  LCP: { header: 'Loading (LCP)', format: (ms: number) => `${(ms / 1000).toFixed(2)} s` },
  INP: { header: 'Response (INP)', format: (ms: number) => `${formatCount(ms)} ms` },
  CLS: { header: 'Layout Shift (CLS)', format: (score: number) => score.toFixed(3) },
};

const RATINGS = {
  good: <Badge tone="success">Good</Badge>,
  'needs-improvement': <Badge tone="warning">Needs work</Badge>,
  poor: <Badge tone="danger">Poor</Badge>,
};

interface Row {
  id: string;
  readings: VitalReading[];
}

function Reading({ reading }: { reading: VitalReading | undefined }): ReactElement {
  if (!reading) return <span className="text-muted">No data</span>;
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1 tabular-nums @3xl:flex-nowrap">
      {METRICS[reading.metric].format(reading.p75)}
      {RATINGS[ratingOf(reading.metric, reading.p75)]}
    </span>
  );
}

const COLUMNS: Column<Row>[] = [
  { header: 'Page', kind: 'main', cell: ({ id }) => <span className="font-medium">{id}</span> },
  ...vitalNames.map((name) => ({
    header: METRICS[name].header,
    cell: ({ readings }: Row) => <Reading reading={readings.find((r) => r.metric === name)} />,
  })),
  {
    header: 'Page Loads',
    kind: 'figure',
    cell: ({ readings }) => formatCount(Math.max(...readings.map(({ samples }) => samples))),
  },
];

function toRows(readings: VitalReading[]): Row[] {
  return Object.entries(PAGES)
    .map(([page, id]) => ({ id, readings: readings.filter((reading) => reading.page === page) }))
    .filter((row) => row.readings.length > 0);
}

export function WebVitalsPanel(): ReactElement {
  const vitals = useQuery({
    queryKey: ['web-vitals'],
    queryFn: () => api('GET /admin/web-vitals'),
    select: toRows,
  });

  return (
    <Panel
      title="Web Vitals"
      description={`Measured in shoppers' browsers over the last ${VITALS_DAYS} days. Three page loads in four were this good or better.`}
    >
      {vitals.isLoadingError ? (
        <LoadFailure
          title="Failed to load web vitals"
          detail={messageOf(vitals.error)}
          onRetry={vitals.refetch}
        />
      ) : (
        <DataTable
          label="Web vitals at the 75th percentile"
          columns={COLUMNS}
          rows={vitals.data}
          skeletonRows={5}
          empty={<p className="text-sm text-muted">No shopper's browser has reported yet.</p>}
        />
      )}
    </Panel>
  );
}
