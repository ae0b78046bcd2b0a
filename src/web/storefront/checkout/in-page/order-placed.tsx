import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { ButtonLink } from '#web/ui/button.tsx';
import { StatusCard, WaitingCard } from '../../content/status-card.tsx';
import { CardConfirmation } from '../card-confirmation.tsx';
import { ORDER_THANKS } from '../confirm-payment.ts';
import { OutcomeFacts } from '../outcome-facts.tsx';

export interface PlacedOrder {
  sessionId: string;
  isPaid: boolean;
}

export function OrderPlaced({ sessionId, isPaid }: PlacedOrder): ReactElement {
  return (
    <CardConfirmation
      sessionId={sessionId}
      thanks={ORDER_THANKS}
      waiting={
        <WaitingCard
          title={isPaid ? 'Payment successful!' : 'Checkout'}
          message="Confirming your order..."
        />
      }
      completed={(order) => (
        <StatusCard
          icon={CircleCheck}
          tone="success"
          title="Order Successful"
          message="Your scripts are ready to download, and a receipt is on its way."
          actions={<ButtonLink href="/purchases">View My Purchases</ButtonLink>}
        >
          <OutcomeFacts order={order} />
        </StatusCard>
      )}
    />
  );
}
