import { type ReactElement, useId } from 'react';
import { orderNumber } from '#domain/orders/order-number.ts';
import type { Purchase } from '#domain/orders/order.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { Amount } from './amounts.tsx';
import { CompletePayment } from './complete-payment.tsx';
import { InvoiceButton } from './invoice-button.tsx';
import { OrderItems } from './order-items.tsx';
import { OrderNotices } from './order-notices.tsx';
import { StatusBadge } from './order-status.tsx';
import { RequestRefund } from './request-refund.tsx';

export function OrderCard(props: { order: Purchase; onStale: () => void }): ReactElement {
  const { order, onStale } = props;
  const titleId = useId();
  return (
    <article aria-labelledby={titleId} className="rounded-xl border bg-surface">
      <header className="flex flex-wrap items-center gap-x-5 gap-y-3 border-b p-4 sm:px-5">
        <div className="flex-1">
          <div className="flex items-center gap-3">
            <h2 id={titleId} className="font-semibold whitespace-nowrap">
              Order <span className="font-mono">#{orderNumber(order.id)}</span>
            </h2>
            <StatusBadge status={order.payment_status} />
          </div>
          <time dateTime={order.created_at} className="mt-0.5 block text-sm text-muted">
            {formatDateTime(order.created_at)}
          </time>
        </div>
        <p className="text-right font-semibold sm:order-last sm:min-w-18">
          <span className="sr-only">Total </span>
          <Amount value={order.total_amount} currency={order.currency} />
        </p>
        <div className="flex gap-2 max-sm:w-full max-sm:*:flex-1">
          {order.payment_status === 'uncompleted' && order.paid_at === null && (
            <CompletePayment order={order} onRefused={onStale} />
          )}
          <ButtonLink
            variant="secondary"
            href={`/purchases/${order.id}`}
            aria-describedby={titleId}
          >
            View Details
          </ButtonLink>
        </div>
      </header>
      <OrderNotices order={order} />
      <OrderItems order={order} onStale={onStale} />
      <footer className="flex flex-wrap gap-1 border-t p-2 empty:hidden">
        {order.invoices.map((invoice) => (
          <InvoiceButton key={invoice.id} invoice={invoice} variant="ghost" size="sm" />
        ))}
        <RequestRefund
          order={order}
          onRequested={onStale}
          variant="ghost"
          size="sm"
          className="sm:ml-auto"
        />
      </footer>
    </article>
  );
}

export function OrderCardSkeleton(): ReactElement {
  return (
    <div className="rounded-xl border bg-surface">
      <div className="flex items-center justify-between border-b p-4 sm:px-5">
        <div className="space-y-2">
          <Skeleton className="h-5.5 w-52" />
          <Skeleton className="h-4 w-36" />
        </div>
        <Skeleton className="h-10 w-28 max-sm:hidden" />
      </div>
      <div className="flex items-center gap-4 p-4 sm:px-5">
        <Skeleton className="aspect-video w-24 shrink-0 sm:w-32" />
        <div className="flex-1 space-y-2">
          <Skeleton className="h-5 max-w-48" />
          <Skeleton className="h-4 max-w-56" />
        </div>
        <Skeleton className="h-10 w-40 max-sm:hidden" />
      </div>
    </div>
  );
}
