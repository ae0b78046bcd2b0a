import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { History } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { AuditEntry } from '#domain/audit/endpoints.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { FilterBar, SearchFilter } from '../kit/filters.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { PageHeader } from '../kit/page-header.tsx';
import { TablePager } from '../kit/table-pager.tsx';
import { Changes } from './changes.tsx';

const PAGE_SIZE = 25;
const SCREENS = {
  script: '/admin/scripts/$id/edit',
  order: '/admin/purchases/$id',
  user: '/admin/users/$id',
} as const;

function subjectOf({ subject_kind: kind, subject_id: id }: AuditEntry): ReactNode {
  if (id === null) return null;
  const label = kind === 'script' ? id : id.slice(0, 8);
  if (kind !== 'script' && kind !== 'order' && kind !== 'user') return label;
  return (
    <Link to={SCREENS[kind]} params={{ id }} className="text-link underline">
      {label}
    </Link>
  );
}

const COLUMNS: Column<AuditEntry>[] = [
  {
    header: 'Action',
    kind: 'title',
    cell: (entry) => (
      <>
        <span className="block font-medium">{entry.action}</span>
        <span className="font-mono text-xs wrap-anywhere text-muted">{subjectOf(entry)}</span>
      </>
    ),
  },
  { header: 'Changes', kind: 'main', cell: (entry) => <Changes entry={entry} /> },
  {
    header: 'Who',
    cell: (entry) => <span className="block max-w-40 truncate">{entry.actor_name}</span>,
  },
  { header: 'When', cell: (entry) => formatDateTime(entry.created_at) },
];

export function AuditScreen(): ReactElement {
  const { search, page = 1 } = useSearch({ from: '/admin/audit' });
  const navigate = useNavigate({ from: '/admin/audit' });
  const { data, error, refetch } = useQuery({
    queryKey: ['audit', search, page],
    queryFn: () =>
      api('GET /admin/audit', { query: { search, page: String(page), limit: String(PAGE_SIZE) } }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  return (
    <>
      <PageHeader title="Audit Log" description="Every change that an admin has made." />
      <FilterBar>
        <SearchFilter
          label="Search by admin, action or id"
          value={search ?? ''}
          onChange={(typed) =>
            void navigate({ search: { search: typed || undefined }, replace: true })
          }
        />
      </FilterBar>
      {error && !data ? (
        <LoadFailure
          title="Failed to load the audit log"
          detail={messageOf(error)}
          onRetry={refetch}
        />
      ) : (
        <DataTable
          label="Audit log"
          columns={COLUMNS}
          rows={data?.entries}
          empty={
            <EmptyState icon={History} title="No changes found">
              {search ? 'Try another search.' : 'Changes appear here as admins make them.'}
            </EmptyState>
          }
          footer={
            data && (
              <TablePager
                page={page}
                pageSize={PAGE_SIZE}
                total={data.pagination.total}
                onChange={(next) => void navigate({ search: { search, page: next } })}
              />
            )
          }
        />
      )}
    </>
  );
}
