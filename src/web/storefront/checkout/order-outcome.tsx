import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { clearCart, useCart } from '../cart/cart-store.ts';
import { AutoRedirect } from '../content/auto-redirect.tsx';
import { StatusCard } from '../content/status-card.tsx';
import type { Confirmation } from './hosted-provider.ts';
import { OutcomeFacts } from './outcome-facts.tsx';

const REDIRECT_SECONDS = 7;

export function OrderOutcome({ order }: { order: Confirmation }): ReactElement {
  const cart = useCart();
  return (
    <StatusCard
      icon={CircleCheck}
      tone="success"
      title="Order Successful"
      message={
        order.isAdaptation
          ? 'We will email you when your adaptation is ready, and a receipt is on its way.'
          : 'Your scripts are ready to download, and a receipt is on its way.'
      }
      actions={
        <>
          <ButtonLink href="/purchases">Go to Purchases Now</ButtonLink>
          {cart.length > 0 && !order.isAdaptation && (
            <Button variant="secondary" onClick={clearCart}>
              Clear Cart Manually
            </Button>
          )}
        </>
      }
      footer={<AutoRedirect to="/purchases" place="your purchases" seconds={REDIRECT_SECONDS} />}
    >
      <OutcomeFacts order={order} />
    </StatusCard>
  );
}
