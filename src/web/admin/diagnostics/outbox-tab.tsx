import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import type { OutboxTask } from '#domain/diagnostics/endpoints.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import { EmptyQueue, QueuePager, RowAction, ShowFilter, Subject, TabIntro } from './parts.tsx';
import type { ListProps } from './search.ts';

const STATUSES = {
  waiting: { tone: 'neutral', label: 'Waiting' },
  retrying: { tone: 'warning', label: 'Will retry' },
  failed: { tone: 'danger', label: 'Given up' },
  delivered: { tone: 'success', label: 'Delivered' },
} as const;

/** A retry runs after its reply, and within the time-out of one delivery. */
const WATCH_MS = 15_000;
const POLL_MS = 1500;

const nameOf = (kind: string) => kind.charAt(0).toUpperCase() + kind.slice(1).replaceAll('_', ' ');

function Moment({ at }: { at: string | null }): ReactElement {
  return <span className="@max-3xl:whitespace-normal">{at ? formatDateTime(at) : '–'}</span>;
}

const COLUMNS: Column<OutboxTask>[] = [
  {
    header: 'Task',
    kind: 'main',
    cell: ({ kind, last_error }) => (
      <Subject failure={last_error}>
        <span className="font-medium">{nameOf(kind)}</span>
      </Subject>
    ),
  },
  { header: 'Queued', cell: ({ created_at }) => <Moment at={created_at} /> },
  { header: 'Next Try', cell: ({ due_at }) => <Moment at={due_at} /> },
  { header: 'Tries', kind: 'figure', cell: ({ attempts }) => attempts },
  {
    header: 'Status',
    cell: ({ status }) => <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>,
  },
];

export function OutboxTab(list: ListProps): ReactElement {
  const { show, page = 1 } = list.search;
  const query = { show, page: String(page), limit: '20' };
  const [watchUntil, setWatchUntil] = useState(0);
  const outbox = useQuery({
    queryKey: ['outbox', query],
    queryFn: () => api('GET /admin/diagnostic/outbox', { query }),
    refetchInterval: () => Date.now() < watchUntil && POLL_MS,
  });

  async function retry(id: string): Promise<void> {
    await api('POST /admin/diagnostic/outbox/{id}/retry', { params: { id } });
    setWatchUntil(Date.now() + WATCH_MS);
  }

  const actions: Column<OutboxTask> = {
    header: 'Actions',
    kind: 'actions',
    cell: ({ id, kind, last_error }) =>
      last_error && (
        <RowAction label="Retry" subject={nameOf(kind)} run={() => retry(id)} done="Trying again" />
      ),
  };

  return (
    <>
      <TabIntro query={outbox} refreshLabel="Refresh" filter={<ShowFilter {...list} />}>
        Mail, notifications and rebuilds. What fails is tried again for about three days.
      </TabIntro>
      {outbox.isLoadingError ? (
        <LoadFailure
          title="Failed to load the outbox"
          detail={messageOf(outbox.error)}
          onRetry={outbox.refetch}
        />
      ) : (
        <DataTable
          label="Outbox"
          columns={[...COLUMNS, actions]}
          rows={outbox.data?.tasks}
          empty={<EmptyQueue {...list}>What the store sends is listed for 30 days.</EmptyQueue>}
          footer={<QueuePager {...list} pagination={outbox.data?.pagination} />}
        />
      )}
    </>
  );
}
