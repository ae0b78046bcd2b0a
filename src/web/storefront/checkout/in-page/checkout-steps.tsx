import { type ReactElement, useState } from 'react';
import type { StoreProfile } from '#domain/store/store-profile.ts';
import { Panel } from '#web/ui/panel.tsx';
import { type CheckoutIntent, forgetIntent, rememberIntent } from '../checkout-intent.ts';
import { buyNowInAddress, handOffPath } from '../checkout-paths.ts';
import { leaveFor } from '../leave-for.ts';
import { PROVIDERS } from '../providers.ts';
import type { PayMethod } from '../ways-to-pay.ts';
import { CardPayment, type CardSession } from './card-payment.tsx';
import { CheckoutSummary } from './checkout-summary.tsx';
import { DetailsForm } from './details-form.tsx';
import type { PlacedOrder } from './order-placed.tsx';
import { placeOrder } from './place-order.ts';
import { useCheckout } from './use-checkout.ts';

interface CheckoutStepsProps {
  store: StoreProfile;
  intent: CheckoutIntent;
  onPlaced: (order: PlacedOrder) => void;
  /** A refusal may mean that the store has changed what it offers or asks for. */
  onRefused: () => void;
}

function handOff(order: CheckoutIntent, method: PayMethod): Promise<void> {
  const buyNowAt = buyNowInAddress();
  rememberIntent(order, buyNowAt);
  return leaveFor(handOffPath(PROVIDERS[method], buyNowAt));
}

/** The button that was pressed goes with its step, and the keyboard's focus needs a new place. */
function takeFocus(step: HTMLElement | null): void {
  step?.focus();
}

/** The details come first, because Stripe's form opens for an order whose total is settled. */
export function CheckoutSteps(props: CheckoutStepsProps): ReactElement {
  const { store, intent, onPlaced, onRefused } = props;
  const [card, setCard] = useState<{ session: CardSession; order: CheckoutIntent }>();
  const [hasGoneBack, setHasGoneBack] = useState(false);
  const checkout = useCheckout({ store, intent, proceed });

  function finish(sessionId: string, isPaid: boolean): void {
    forgetIntent();
    onPlaced({ sessionId, isPaid });
  }

  async function proceed(order: CheckoutIntent, way: PayMethod | 'in_page'): Promise<void> {
    if (way !== 'in_page') return handOff(order, way);
    const { sessionId, clientSecret } = await placeOrder(order).catch((error: unknown) => {
      onRefused();
      checkout.pricing.refresh();
      throw error;
    });
    if (clientSecret) setCard({ session: { sessionId, clientSecret }, order });
    else finish(sessionId, false);
  }

  return (
    <>
      <CheckoutSummary
        checkout={checkout}
        lineCount={intent.items.length}
        isSettled={card !== undefined}
      />
      {card && checkout.cardForm ? (
        <Panel
          key="card"
          ref={takeFocus}
          tabIndex={-1}
          title="Card Details"
          aria-label="Card Details"
          description="They go straight to Stripe, and never reach this store."
          className="outline-none"
        >
          <CardPayment
            cardForm={checkout.cardForm}
            session={card.session}
            onSent={(isPaid) => finish(card.session.sessionId, isPaid)}
            onUseHostedPage={() => void handOff(card.order, 'card')}
            onBack={() => {
              setCard(undefined);
              setHasGoneBack(true);
            }}
          />
        </Panel>
      ) : (
        <Panel
          key="details"
          ref={hasGoneBack ? takeFocus : undefined}
          tabIndex={-1}
          title="Your Details"
          aria-label="Your Details"
          className="outline-none"
        >
          <DetailsForm checkout={checkout} />
        </Panel>
      )}
    </>
  );
}
