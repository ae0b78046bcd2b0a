import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { ChevronRight, Inbox, MailWarning, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '#web/api/client.ts';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { WaitingAdaptations } from '../adaptations/waiting-adaptations.tsx';
import { countOf } from '../kit/format-figures.ts';
import { FirstSaleSteps } from './first-sale-steps.tsx';

const ROW =
  'flex min-h-12 items-center gap-3 rounded-xl border bg-surface px-5 py-2 text-sm font-medium transition-colors hover:bg-raised [&_svg]:size-4 [&_svg]:shrink-0';

/** What waits for the seller, payments aside. Draws nothing while nothing does. */
export function WaitingWork(): ReactElement | null {
  const { data, isLoadingError, refetch } = useQuery({
    queryKey: ['overview'],
    queryFn: () => api('GET /admin/overview'),
  });

  if (isLoadingError) {
    return (
      <RetryAlert tone="warning" className="mb-6" retryLabel="Check Again" onRetry={refetch}>
        Messages and failed mail could not be checked.
      </RetryAlert>
    );
  }
  if (!data) return null;

  return (
    <>
      {!data.hasSold && <FirstSaleSteps hasScript={data.hasScriptOnSale} />}
      <div className="mb-6 grid gap-3 empty:hidden sm:gap-4 md:grid-cols-2 md:*:last:odd:col-span-2">
        <WaitingAdaptations className={ROW} />
        {data.failedDeliveries > 0 && (
          <Link to="/admin/diagnostics" search={{ tab: 'outbox', show: 'failed' }} className={ROW}>
            <MailWarning className="text-danger" />
            {countOf(data.failedDeliveries, 'undelivered item')} in the mail and notification queue
            <ChevronRight className="ml-auto text-muted" />
          </Link>
        )}
        {data.unansweredMessages > 0 && (
          <Link to="/admin/messages" className={ROW}>
            <Inbox className="text-info" />
            {countOf(data.unansweredMessages, 'unanswered message')}
            <ChevronRight className="ml-auto text-muted" />
          </Link>
        )}
        {data.unansweredReviews > 0 && (
          <Link to="/admin/reviews" search={{ status: 'unanswered' }} className={ROW}>
            <Star className="text-info" />
            {countOf(data.unansweredReviews, 'unanswered review')}
            <ChevronRight className="ml-auto text-muted" />
          </Link>
        )}
      </div>
    </>
  );
}
