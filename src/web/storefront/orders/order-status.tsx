import type { ReactElement } from 'react';
import type { OrderStatus } from '#domain/orders/order.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';

const STATUSES: Record<OrderStatus, { label: string; tone: BadgeTone; meaning: string }> = {
  completed: {
    label: 'Completed',
    tone: 'success',
    meaning: 'This order is complete. A download always gives the current version.',
  },
  uncompleted: {
    label: 'Processing',
    tone: 'info',
    meaning: 'This order has not been paid yet. You can pick up the payment where you left it.',
  },
  pending: {
    label: 'Pending',
    tone: 'warning',
    meaning: 'Your payment has not cleared yet. We will email you when it does.',
  },
  failed: {
    label: 'Failed',
    tone: 'danger',
    meaning: 'The payment did not go through. To try again, place a new order.',
  },
  canceled: {
    label: 'Canceled',
    tone: 'danger',
    meaning: 'This order was canceled. To get its scripts, place a new order.',
  },
  refunded: {
    label: 'Refunded',
    tone: 'neutral',
    meaning: 'This order was refunded, which ended the licences and downloads that it paid for.',
  },
};

const ADAPTATION_MEANINGS: Partial<Record<OrderStatus, string>> = {
  completed: 'This order is for an adaptation, which the seller delivers here.',
  canceled: 'This order was canceled. To get the adaptation, request it again.',
  refunded: 'This order was refunded, which ended the adaptation but not your script.',
};

export function StatusBadge({ status }: { status: OrderStatus }): ReactElement {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}

export function statusMeaning(status: OrderStatus, isAdaptation = false): string {
  return (isAdaptation ? ADAPTATION_MEANINGS[status] : undefined) ?? STATUSES[status].meaning;
}
