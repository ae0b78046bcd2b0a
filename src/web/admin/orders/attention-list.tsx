import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type LucideIcon, Scale, TriangleAlert, Undo2, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { orderNumber } from '#domain/orders/order-number.ts';
import { alertTexts } from '#domain/payments/alerts.ts';
import { api } from '#web/api/client.ts';
import { buttonClass } from '#web/ui/button.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { RetryAlert } from '#web/ui/retry-alert.tsx';
import { IconButton } from '../kit/icon-button.tsx';
import { toastFailure } from '../kit/toast.ts';
import { useWrite } from '../kit/use-write.ts';
import { formatAmount } from '../kit/format-figures.ts';
import { disputeDeadline, REFUND_REASONS } from './labels.ts';

interface MatterProps {
  icon: LucideIcon;
  colour: string;
  title: string;
  facts: (string | false)[];
  orderId: string | null;
  children?: ReactNode;
}

function Matter({
  icon: Icon,
  colour,
  title,
  facts,
  orderId,
  children,
}: MatterProps): ReactElement {
  return (
    <li className="flex items-center gap-3 px-5 py-3">
      <Icon className={`mt-0.5 size-4 shrink-0 self-start ${colour}`} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="text-sm font-medium">{title}</p>
        <p className="mt-0.5 text-xs text-muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      {orderId && (
        <Link
          to="/admin/purchases/$id"
          params={{ id: orderId }}
          aria-label={`Review order ${orderNumber(orderId)}`}
          className={buttonClass({ variant: 'secondary', size: 'sm' })}
        >
          Review
        </Link>
      )}
      {children}
    </li>
  );
}

/** What waits for the seller in payments, most urgent first. Draws nothing while nothing does. */
export function AttentionList(): ReactElement | null {
  const { data, dataUpdatedAt, isLoadingError, refetch } = useQuery({
    queryKey: ['attention'],
    queryFn: () => api('GET /admin/attention'),
  });
  const dismissal = useWrite((id: string) => api('DELETE /admin/alerts/{id}', { params: { id } }));
  const onError = (error: Error): void => toastFailure(error, 'The alert could not be dismissed');

  if (isLoadingError) {
    return (
      <RetryAlert tone="warning" className="mb-6" retryLabel="Check Again" onRetry={refetch}>
        Open disputes and refund requests could not be checked.
      </RetryAlert>
    );
  }
  if (!data || Object.values(data).every((matters) => matters.length === 0)) return null;

  return (
    <Panel
      flush
      title="Payments that need you"
      aria-label="Payments that need you"
      className="mb-6"
    >
      <ul className="max-h-96 divide-y overflow-y-auto">
        {data.disputes.map(({ id, amount, currency, email, due_at, order_id }) => (
          <Matter
            key={id}
            icon={Scale}
            colour="text-danger"
            title={`${email ?? 'A buyer'} disputes ${formatAmount(amount, currency)}`}
            facts={[disputeDeadline(due_at, dataUpdatedAt)]}
            orderId={order_id}
          />
        ))}
        {data.refundRequests.map(({ id, email, reason, created_at, order_id }) => (
          <Matter
            key={id}
            icon={Undo2}
            colour="text-info"
            title={`${email ?? 'A buyer'} asks for a refund`}
            facts={[REFUND_REASONS[reason], formatDateTime(created_at)]}
            orderId={order_id}
          />
        ))}
        {data.alerts.map(({ id, kind, detail, times, last_seen_at, order_id }) => (
          <Matter
            key={id}
            icon={TriangleAlert}
            colour="text-warning"
            title={alertTexts[kind]}
            facts={[detail, times > 1 && `${times} times`, formatDateTime(last_seen_at)]}
            orderId={order_id}
          >
            <IconButton
              icon={X}
              label="Dismiss alert"
              onClick={() => dismissal.mutate(id, { onError })}
            />
          </Matter>
        ))}
      </ul>
    </Panel>
  );
}
