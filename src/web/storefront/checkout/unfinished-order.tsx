import { CircleX, Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { statusMeaning } from '../orders/order-status.tsx';
import type { Confirmation } from './hosted-provider.ts';
import { OutcomeFacts } from './outcome-facts.tsx';

/** A payment that is still clearing, or an order that has ended since it was paid. */
export function UnfinishedOrder({ order }: { order: Confirmation }): ReactElement {
  const isPending = order.status === 'pending';
  return (
    <StatusCard
      icon={isPending ? Clock : CircleX}
      tone={isPending ? 'warning' : 'danger'}
      title={isPending ? 'Payment Pending' : 'Order Not Completed'}
      message={statusMeaning(order.status, order.isAdaptation)}
      actions={<ButtonLink href="/purchases">Go to Purchases Now</ButtonLink>}
    >
      <OutcomeFacts order={order} />
    </StatusCard>
  );
}
