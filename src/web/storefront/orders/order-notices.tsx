import type { ReactElement } from 'react';
import { formatMoney, toCents } from '#domain/money/money.ts';
import type { Purchase } from '#domain/orders/order.ts';
import { Alert } from '#web/ui/alert.tsx';
import { formatDate } from '#web/ui/format-date.ts';

export function DisputeNotice({ className }: { className?: string }): ReactElement {
  return (
    <Alert tone="warning" title="This payment is disputed" className={className}>
      Downloads and licences from this order are on hold until your bank or PayPal decides. If you
      did not mean to dispute it, ask them to withdraw the dispute.
    </Alert>
  );
}

function RequestNotice({ order }: { order: Purchase }): ReactElement | null {
  const [latest] = order.refund_requests.toSorted(
    (a, b) => Date.parse(b.created_at) - Date.parse(a.created_at),
  );
  if (latest?.status === 'open') {
    return (
      <Alert title="Refund requested">
        Sent on {formatDate(latest.created_at)}. We will email you the seller's answer.
      </Alert>
    );
  }
  return latest?.status === 'declined' && order.payment_status === 'completed' ? (
    <Alert tone="warning" title="Refund declined">
      <p className="wrap-anywhere whitespace-pre-line">{latest.response}</p>
    </Alert>
  ) : null;
}

/** What has happened to an order since it was paid, in brief. */
export function OrderNotices({ order }: { order: Purchase }): ReactElement {
  const isUnderWay = order.refunds.some(({ status }) => ['sending', 'pending'].includes(status));
  const refunded = formatMoney(toCents(order.refunded_amount), order.currency);
  return (
    <div className="space-y-3 px-4 pt-4 empty:hidden sm:px-5">
      {order.disputed && <DisputeNotice />}
      <RequestNotice order={order} />
      {isUnderWay && <Alert>A refund is on its way to you.</Alert>}
      {order.refunded_amount > 0 && <Alert tone="success">{refunded} has been refunded.</Alert>}
    </div>
  );
}
