import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ImportRecord } from '#domain/imports/import.ts';
import { formatNames } from '#domain/imports/wording.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import type { Column } from '../kit/data-table.tsx';
import { formatCount } from '../kit/format-figures.ts';
import { LoadFailure } from '../kit/load-failure.tsx';
import { TableSection } from '../kit/table-section.tsx';
import { PagedTable } from './paged-table.tsx';

function FileCell({ record }: { record: ImportRecord }): ReactElement {
  return (
    <div className="wrap-anywhere">
      <p className="font-medium">{record.file_name}</p>
      <p className="text-muted">
        {formatNames[record.format]}
        {!record.finished_at &&
          `, ${formatCount(record.sales_done)} of ${formatCount(record.sales_total)} done. Choose it again to go on.`}
      </p>
    </div>
  );
}

const COLUMNS: Column<ImportRecord>[] = [
  { header: 'File', kind: 'main', cell: (record) => <FileCell record={record} /> },
  { header: 'Drafts', kind: 'figure', cell: (record) => formatCount(record.scripts_created) },
  { header: 'Sales Added', kind: 'figure', cell: (record) => formatCount(record.sales_added) },
  { header: 'Changed', kind: 'figure', cell: (record) => formatCount(record.sales_changed) },
  { header: 'Date', cell: (record) => formatDate(record.created_at) },
  {
    header: 'Status',
    cell: ({ finished_at }) =>
      finished_at ? (
        <Badge tone="success">Finished</Badge>
      ) : (
        <Badge tone="warning">Unfinished</Badge>
      ),
  },
];

export function PastImports(): ReactElement {
  const { data, error, refetch } = useQuery({
    queryKey: ['imports'],
    queryFn: () => api('GET /admin/imports'),
  });
  return (
    <TableSection title="Past Imports">
      {error ? (
        <LoadFailure
          title="Failed to load past imports"
          detail={messageOf(error)}
          onRetry={refetch}
        />
      ) : (
        <PagedTable
          label="Past imports"
          columns={COLUMNS}
          rows={data}
          empty="Nothing has been imported yet."
        />
      )}
    </TableSection>
  );
}
