import { CircleX, Clock } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { messageOf } from '#web/api/api-failure.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { cardProvider } from './card-provider.ts';
import { confirmPayment, isUnverified } from './confirm-payment.ts';
import type { Confirmation } from './hosted-provider.ts';
import { UnfinishedOrder } from './unfinished-order.tsx';

interface CardConfirmationProps {
  sessionId: string;
  /** The toast for a completed order, in place of the usual one. */
  thanks?: string;
  waiting: ReactElement;
  completed: (order: Confirmation) => ReactElement;
}

/** Asks the store what became of a card payment or a free order, and shows the answer. */
export function CardConfirmation(props: CardConfirmationProps): ReactElement {
  const { sessionId, thanks, waiting, completed } = props;
  const order = useRequest(
    useCallback(() => confirmPayment(cardProvider, sessionId, { thanks }), [sessionId, thanks]),
  );

  if (order.status === 'loading') return waiting;
  if (order.status === 'done') {
    const { data } = order;
    return data.status === 'completed' ? completed(data) : <UnfinishedOrder order={data} />;
  }

  const actions = (
    <>
      <ButtonLink href="/purchases">Go to Purchases Now</ButtonLink>
      <Button variant="secondary" onClick={order.retry}>
        Check Again
      </Button>
    </>
  );
  const fallback = sessionId.startsWith('free_')
    ? 'Error processing free order'
    : 'An error occurred processing your payment';

  return isUnverified(order.error) ? (
    <StatusCard
      icon={Clock}
      tone="warning"
      title="Confirmation Delayed"
      message="Your payment likely succeeded, but we could not verify it just now. Your purchase should appear shortly, so there is no need to pay again."
      actions={actions}
    />
  ) : (
    <StatusCard
      icon={CircleX}
      tone="danger"
      title="Payment Error"
      message={messageOf(order.error, fallback)}
      actions={actions}
    />
  );
}
