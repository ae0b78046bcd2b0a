import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { ReceivedWebhook } from '#domain/diagnostics/endpoints.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api } from '#web/api/client.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { LoadFailure } from '../kit/load-failure.tsx';
import {
  EmptyQueue,
  OrderLink,
  PROVIDER_NAMES,
  QueuePager,
  RowAction,
  ShowFilter,
  Subject,
  TabIntro,
} from './parts.tsx';
import type { ListProps } from './search.ts';

const COLUMNS: Column<ReceivedWebhook>[] = [
  {
    header: 'Event',
    kind: 'main',
    cell: ({ provider, type, failure }) => (
      <Subject failure={failure}>
        <span className="mr-2 font-medium">{PROVIDER_NAMES[provider]}</span>
        <span className="font-mono text-xs">{type}</span>
      </Subject>
    ),
  },
  { header: 'Order', cell: ({ order_id }) => <OrderLink id={order_id} /> },
  {
    header: 'Received',
    cell: ({ received_at }) => (
      <span className="@max-3xl:whitespace-normal">{formatDateTime(received_at)}</span>
    ),
  },
  {
    header: 'Status',
    cell: ({ failure }) => (
      <Badge tone={failure ? 'danger' : 'success'}>{failure ? 'Failed' : 'Handled'}</Badge>
    ),
  },
  {
    header: 'Actions',
    kind: 'actions',
    cell: ({ id, type, failure }) =>
      failure && (
        <RowAction
          label="Retry"
          subject={type}
          run={() => api('POST /admin/diagnostic/webhooks/{id}/retry', { params: { id } })}
          done="The payment is up to date"
        />
      ),
  },
];

export function WebhooksTab(list: ListProps): ReactElement {
  const { show, page = 1 } = list.search;
  const query = { show, page: String(page), limit: '20' };
  const webhooks = useQuery({
    queryKey: ['webhooks', query],
    queryFn: () => api('GET /admin/diagnostic/webhooks', { query }),
  });

  return (
    <>
      <TabIntro query={webhooks} refreshLabel="Refresh" filter={<ShowFilter {...list} />}>
        What the providers sent in the last 30 days. A retry asks about the payment again.
      </TabIntro>
      {webhooks.isLoadingError ? (
        <LoadFailure
          title="Failed to load webhooks"
          detail={messageOf(webhooks.error)}
          onRetry={webhooks.refetch}
        />
      ) : (
        <DataTable
          label="Webhooks"
          columns={COLUMNS}
          rows={webhooks.data?.webhooks}
          empty={<EmptyQueue {...list}>Webhooks arrive as buyers pay.</EmptyQueue>}
          footer={<QueuePager {...list} pagination={webhooks.data?.pagination} />}
        />
      )}
    </>
  );
}
