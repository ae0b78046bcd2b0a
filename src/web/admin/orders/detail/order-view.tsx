import { type ReactElement, useEffect, useState } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { Alert } from '#web/ui/alert.tsx';
import { STATUS_NOT_UPDATED, STATUS_UPDATED, useStatusChange } from '../use-status-change.tsx';
import { DisputePanel } from './dispute-panel.tsx';
import { CustomerFacts, PurchaseFacts, TaxFacts } from './order-facts.tsx';
import { OrderItems } from './order-items.tsx';
import { OrderNotes } from './order-notes.tsx';
import { OrderInvoices, OrderRefunds } from './order-records.tsx';
import { OrderTimeline } from './order-timeline.tsx';
import { RefundRequestPanel } from './refund-request-panel.tsx';

const BANNER_MS = 3000;

interface Banner {
  tone: 'success' | 'danger';
  title: string;
  detail?: string;
}

export function OrderView({ order, now }: { order: AdminPurchase; now: number }): ReactElement {
  const [banner, setBanner] = useState<Banner | null>(null);
  const statusChange = useStatusChange(
    () => setBanner({ tone: 'success', title: STATUS_UPDATED }),
    (error) =>
      setBanner({ tone: 'danger', title: STATUS_NOT_UPDATED, detail: messageOf(error, '') }),
  );

  useEffect(() => {
    if (banner?.tone !== 'success') return;
    const timer = setTimeout(() => setBanner(null), BANNER_MS);
    return () => clearTimeout(timer);
  }, [banner]);

  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      {order.disputes.map((dispute) => (
        <DisputePanel key={dispute.id} dispute={dispute} currency={order.currency} now={now} />
      ))}
      {order.refund_requests.toReversed().map((request) => (
        <RefundRequestPanel key={request.id} order={order} request={request} />
      ))}
      {banner && (
        <Alert tone={banner.tone} title={banner.title} className="col-span-full">
          {banner.detail}
        </Alert>
      )}
      <PurchaseFacts order={order} statusChange={statusChange} />
      <CustomerFacts order={order} />
      <OrderItems order={order} />
      <div className="space-y-4">
        <OrderTimeline timeline={order.timeline} isSaving={statusChange.isSaving(order.id)} />
        <OrderNotes order={order} />
      </div>
      <div className="space-y-4">
        <OrderRefunds order={order} />
        <OrderInvoices order={order} />
        <TaxFacts order={order} />
      </div>
      {statusChange.dialog}
    </div>
  );
}
