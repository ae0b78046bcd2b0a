import type { ReactElement } from 'react';
import { type OrderStatus, orderStatuses } from '#domain/orders/order.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import type { Choice } from '../kit/choice-field.tsx';
import { inWords } from './labels.ts';

const TONES: Record<OrderStatus, BadgeTone> = {
  completed: 'success',
  pending: 'warning',
  failed: 'danger',
  refunded: 'info',
  canceled: 'neutral',
  uncompleted: 'primary',
};

export const STATUS_CHOICES: Choice<OrderStatus>[] = orderStatuses.map((value) => ({
  value,
  label: inWords(value),
}));

export function OrderStatusBadge({ status }: { status: OrderStatus }): ReactElement {
  return <Badge tone={TONES[status]}>{status.toUpperCase()}</Badge>;
}
