import { Link } from '@tanstack/react-router';
import { Upload, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AdminAdaptation } from '#domain/adaptations/adaptation.ts';
import { formatPrice, toCents } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { formatSize } from '#web/ui/format-size.ts';
import { Quote } from '#web/ui/quote.tsx';

function holdNotice({ state, hold }: AdminAdaptation): string | null {
  if (hold === null || (state !== 'waiting' && state !== 'delivered')) return null;
  if (hold === 'disputed')
    return 'Its payment is disputed, so it is on hold until that is decided.';
  return state === 'waiting'
    ? 'The buyer has no active licence for this script, so they could not download it. Decline it to refund them.'
    : 'The buyer has no active licence for this script, so they cannot download it.';
}

interface AdaptationCardProps {
  adaptation: AdminAdaptation;
  onDeliver: () => void;
  onDecline: () => void;
}

export function AdaptationCard(props: AdaptationCardProps): ReactElement {
  const { adaptation, onDeliver, onDecline } = props;
  const { name, state, hold, user, order_id, notes, message, decline_reason } = adaptation;
  const { delivered_at, file_name, file_size } = adaptation;
  const notice = holdNotice(adaptation);

  return (
    <article aria-label={name} className="p-4 text-sm wrap-anywhere sm:p-5">
      <div className="flex flex-wrap items-baseline gap-x-3">
        <h2 className="text-base font-semibold">{name}</h2>
        {adaptation.is_refund_requested && <Badge tone="warning">Refund requested</Badge>}
        {state === 'declined' && <Badge>Declined</Badge>}
        {state === 'refunded' && <Badge>Refunded</Badge>}
        <p className="text-xs text-muted max-sm:w-full sm:ml-auto">
          {formatDateTime(adaptation.created_at)}
        </p>
      </div>
      <p className="mt-1 flex flex-wrap gap-x-3 text-muted">
        {user?.email ?? 'An erased buyer'}
        <Link to="/admin/purchases/$id" params={{ id: order_id }} className="inline-link">
          Order #{orderNumber(order_id)}
        </Link>
        {formatPrice(toCents(adaptation.total), adaptation.currency)}
      </p>
      {notes && <Quote by="The buyer wrote">{notes}</Quote>}
      {delivered_at && file_name && (
        <p className="mt-3">
          Delivered {formatDateTime(delivered_at)}: {file_name} ({formatSize(file_size ?? 0)})
        </p>
      )}
      {message && <Quote by="You wrote">{message}</Quote>}
      {state === 'declined' && decline_reason && <Quote by="You answered">{decline_reason}</Quote>}
      {notice && (
        <Alert tone="warning" className="mt-3">
          {notice}
        </Alert>
      )}
      <div className="mt-4 flex gap-2 empty:hidden">
        {!hold && (state === 'waiting' || state === 'delivered') && (
          <Button
            variant={state === 'waiting' ? 'primary' : 'secondary'}
            size="sm"
            onClick={onDeliver}
          >
            <Upload />
            {state === 'waiting' ? 'Deliver' : 'Deliver a Correction'}
          </Button>
        )}
        {state === 'waiting' && hold !== 'disputed' && (
          <Button variant="ghost" size="sm" onClick={onDecline}>
            <X />
            Decline
          </Button>
        )}
      </div>
    </article>
  );
}
