import { Download } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import type { Adaptation, AdaptationState } from '#domain/adaptations/adaptation.ts';
import { messageOf } from '#web/api/api-failure.ts';
import { api, apiReply } from '#web/api/client.ts';
import { useRequest } from '#web/api/use-request.ts';
import { Button } from '#web/ui/button.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { notify } from '#web/ui/notify.ts';
import { Quote } from '#web/ui/quote.tsx';
import { Skeleton } from '#web/ui/skeleton.tsx';
import { useBusy } from '#web/ui/use-busy.ts';
import { downloadAdaptation } from '../orders/download.ts';

const STATES: Record<AdaptationState, string> = {
  awaiting_payment: 'Work begins once it is paid for.',
  payment_pending: 'Work begins once your payment has cleared.',
  dropped: 'This request was not paid for.',
  waiting: 'Waiting for the seller. We will email you when it is ready.',
  delivered: 'Delivered.',
  declined: 'The seller declined this request.',
  refunded: 'This adaptation was refunded.',
};

const HOLDS = {
  disputed: 'On hold while the payment is disputed.',
  no_licence: 'On hold, because you have no active licence for the script.',
};

function describe({ state, hold, delivered_at, file_name }: Adaptation): string {
  if (hold && (state === 'waiting' || state === 'delivered')) return HOLDS[hold];
  return state === 'delivered' && delivered_at && file_name
    ? `Delivered on ${formatDate(delivered_at)}: ${file_name}`
    : STATES[state];
}

interface StatusProps {
  /** The element that names the adaptation. */
  nameId: string;
  onStale: () => void;
}

function Status(props: StatusProps & { adaptation: Adaptation }): ReactElement {
  const { adaptation, nameId, onStale } = props;
  const { id, state, hold, notes, message, decline_reason } = adaptation;
  const [busy, run] = useBusy();

  async function drop(): Promise<void> {
    try {
      notify(
        'success',
        (await apiReply('DELETE /user/adaptations/{id}', { params: { id } })).message,
      );
    } catch (error) {
      notify('error', messageOf(error));
    }
    onStale();
  }

  const button = { busy, 'aria-describedby': nameId, className: 'max-sm:w-full' };
  return (
    <>
      {state === 'delivered' && !hold && (
        <Button {...button} onClick={() => run(downloadAdaptation(id))}>
          {!busy && <Download />}
          Download Adaptation
        </Button>
      )}
      {state === 'awaiting_payment' && (
        <Button {...button} variant="secondary" onClick={() => run(drop())}>
          Drop Request
        </Button>
      )}
      <div className="w-full text-sm">
        <p className="wrap-anywhere">{describe(adaptation)}</p>
        {notes && <Quote by="You wrote">{notes}</Quote>}
        {message && <Quote by="The seller wrote">{message}</Quote>}
        {state === 'declined' && decline_reason && (
          <Quote by="The seller answered">{decline_reason}</Quote>
        )}
      </div>
    </>
  );
}

/** For the line of an order that is an adaptation: how it stands, and what can be done with it. */
export function AdaptationStatus({ id, ...props }: StatusProps & { id: string }): ReactElement {
  const found = useRequest(
    useCallback(
      async () => (await api('GET /user/adaptations')).adaptations.find((own) => own.id === id),
      [id],
    ),
  );

  if (found.status === 'loading') return <Skeleton className="h-5 w-full" />;
  if (found.status === 'done' && found.data) return <Status adaptation={found.data} {...props} />;
  return (
    <div role="alert" className="flex w-full items-center justify-between gap-3 text-sm">
      The adaptation could not be loaded.
      <Button variant="secondary" size="sm" onClick={found.retry}>
        Try Again
      </Button>
    </div>
  );
}
