import type { ReactElement } from 'react';
import type { AdminUser } from '#domain/users/admin-user.ts';
import { formatDateTime } from '#web/ui/format-date.ts';
import { type Column, DataTable } from '../../kit/data-table.tsx';
import { formatCount } from '../../kit/format-figures.ts';
import { NoRows, TableSection } from '../../kit/table-section.tsx';

const CODE = 'block truncate font-mono text-xs/5';

const COLUMNS: Column<AdminUser['downloads'][number]>[] = [
  {
    header: 'Script',
    kind: 'main',
    cell: ({ name }) => <p className="truncate font-medium">{name}</p>,
  },
  { header: 'Version', cell: ({ version }) => <span className={CODE}>{version}</span> },
  { header: 'IP Address', cell: (row) => <span className={CODE}>{row.ip_address ?? 'N/A'}</span> },
  {
    header: 'Date',
    cell: (row) => <span className="@max-3xl:text-wrap">{formatDateTime(row.created_at)}</span>,
  },
];

export function UserDownloads({ user }: { user: AdminUser }): ReactElement {
  const { downloads, download_count: total } = user;
  return (
    <TableSection
      title="Downloads"
      action={
        total > downloads.length && (
          <p className="text-muted">
            The latest {downloads.length} of {formatCount(total)}
          </p>
        )
      }
    >
      <DataTable
        label="Downloads"
        columns={COLUMNS}
        rows={downloads}
        empty={<NoRows>No downloads yet</NoRows>}
      />
    </TableSection>
  );
}
