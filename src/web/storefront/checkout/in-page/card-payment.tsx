import type { StripeCheckoutLoadActionsSuccess } from '@stripe/stripe-js';
import { Lock } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { failedWith } from '#web/api/api-failure.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useBusy } from '#web/ui/use-busy.ts';
import { cardProvider } from '../card-provider.ts';
import { explainCardError, SOMETHING_WENT_WRONG } from './card-errors.ts';
import { PaymentError } from './payment-error.tsx';
import { type CardForm, useCardElement } from './use-card-element.ts';

export interface CardSession {
  sessionId: string;
  clientSecret: string;
}

interface CardPaymentProps {
  cardForm: CardForm;
  session: CardSession;
  /** The payment is out of the buyer's hands. `isPaid` is whether Stripe says that it cleared. */
  onSent: (isPaid: boolean) => void;
  onBack: () => void;
  onUseHostedPage: () => void;
}

/** A reply can be lost after the card is charged, so the store is asked before anyone pays again. */
function mayHaveBeenPaid(sessionId: string): Promise<boolean> {
  return cardProvider.confirm(sessionId).then(
    () => true,
    (error: unknown) => failedWith(error, 'payment_mismatch'),
  );
}

export function CardPayment(props: CardPaymentProps): ReactElement {
  const { cardForm, session, onSent, onBack, onUseHostedPage } = props;
  const container = useRef<HTMLDivElement>(null);
  const element = useCardElement(container, cardForm, session.clientSecret);
  const [problem, setProblem] = useState<string>();
  const [busy, run] = useBusy();

  async function pay(actions: StripeCheckoutLoadActionsSuccess): Promise<void> {
    setProblem(undefined);
    const result = await actions.confirm({ redirect: 'if_required' }).catch(() => null);
    if (result?.type === 'success') {
      const { status } = result.session;
      onSent(status.type === 'complete' && status.paymentStatus === 'paid');
    } else if (
      result?.error.code !== 'paymentFailed' &&
      (await mayHaveBeenPaid(session.sessionId))
    ) {
      onSent(false);
    } else {
      setProblem(result ? explainCardError(result.error) : SOMETHING_WENT_WRONG);
    }
  }

  return (
    <form
      className="space-y-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (element.status === 'ready' && !busy) run(pay(element.actions));
      }}
    >
      <div className={element.status === 'failed' ? 'hidden' : 'relative min-h-56'}>
        <div ref={container} />
        {element.status === 'loading' && (
          <div
            role="status"
            aria-label="Loading the card form"
            className="absolute inset-0 grid grid-cols-2 content-start gap-x-3 gap-y-8 bg-surface pt-6"
          >
            <Skeleton className="col-span-2 h-11" />
            <Skeleton className="col-span-2 h-11" />
            <Skeleton className="h-11" />
            <Skeleton className="h-11" />
          </div>
        )}
      </div>
      {element.status === 'failed' && (
        <Alert tone="danger" title="The card form could not be loaded">
          You have not been charged, and your cart is as you left it. Go back and try again, or pay
          on Stripe's own page.
        </Alert>
      )}
      {problem && <PaymentError message={problem} publishableKey={cardForm.publishable_key} />}
      <div className="flex gap-3 max-sm:flex-col sm:flex-row-reverse">
        {element.status === 'failed' ? (
          <Button size="lg" className="sm:flex-1" onClick={onUseHostedPage}>
            Pay on Stripe's Page
          </Button>
        ) : (
          <Button
            type="submit"
            size="lg"
            className="tabular-nums sm:flex-1"
            busy={busy}
            disabled={element.status !== 'ready'}
          >
            {!busy && <Lock />}
            {busy
              ? 'Processing payment...'
              : `Pay ${element.status === 'ready' ? element.total : ''}`}
          </Button>
        )}
        <Button variant="secondary" size="lg" disabled={busy} onClick={onBack}>
          Back to Details
        </Button>
      </div>
    </form>
  );
}
