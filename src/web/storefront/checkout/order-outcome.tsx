import { CircleCheck, CircleX, Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { orderNumber } from '#domain/orders/order-number.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { clearCart, useCart } from '../cart/cart-store.ts';
import { AutoRedirect } from '../content/auto-redirect.tsx';
import { StatusCard } from '../content/status-card.tsx';
import { Amount } from '../orders/amounts.tsx';
import { StatusBadge, statusMeaning } from '../orders/order-status.tsx';
import type { Confirmation } from './hosted-provider.ts';

const REDIRECT_SECONDS = 7;

export function OrderOutcome({ order }: { order: Confirmation }): ReactElement {
  const cart = useCart();
  const toPurchases = <ButtonLink href="/purchases">Go to Purchases Now</ButtonLink>;
  const facts = (
    <dl className="divide-y rounded-lg border *:flex *:h-12 *:items-center *:justify-between *:px-4">
      <div>
        <dt className="text-muted">Order</dt>
        <dd className="font-mono">#{orderNumber(order.id)}</dd>
      </div>
      <div>
        <dt className="text-muted">Status</dt>
        <dd>
          <StatusBadge status={order.status} />
        </dd>
      </div>
      <div>
        <dt className="text-muted">Total</dt>
        <dd className="text-base font-semibold">
          <Amount value={order.total} currency={order.currency} />
        </dd>
      </div>
    </dl>
  );

  if (order.status !== 'completed') {
    const isPending = order.status === 'pending';
    return (
      <StatusCard
        icon={isPending ? Clock : CircleX}
        tone={isPending ? 'warning' : 'danger'}
        title={isPending ? 'Payment Pending' : 'Order Not Completed'}
        message={statusMeaning(order.status)}
        actions={toPurchases}
      >
        {facts}
      </StatusCard>
    );
  }

  return (
    <StatusCard
      icon={CircleCheck}
      tone="success"
      title="Order Successful"
      message="Your scripts are ready to download, and a receipt is on its way."
      actions={
        <>
          {toPurchases}
          {cart.length > 0 && (
            <Button variant="secondary" onClick={clearCart}>
              Clear Cart Manually
            </Button>
          )}
        </>
      }
      footer={<AutoRedirect to="/purchases" place="your purchases" seconds={REDIRECT_SECONDS} />}
    >
      {facts}
    </StatusCard>
  );
}
