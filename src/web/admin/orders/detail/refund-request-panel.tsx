import { type ReactElement, useState } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { Button } from '#web/ui/button.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Quote } from '#web/ui/quote.tsx';
import { REFUND_REASONS } from '../labels.ts';
import { CasePanel } from './case-panel.tsx';
import { DeclineDialog } from './decline-dialog.tsx';
import { RefundDialog } from './refund-dialog.tsx';
import { scriptNames } from './script-names.ts';

const TONES = { open: 'warning', approved: 'success', declined: 'neutral' } as const;

interface RefundRequestPanelProps {
  order: AdminPurchase;
  request: AdminPurchase['refund_requests'][number];
}

export function RefundRequestPanel({ order, request }: RefundRequestPanelProps): ReactElement {
  const [deciding, setDeciding] = useState<'approve' | 'decline' | null>(null);
  const close = (): void => setDeciding(null);
  const { status, reason, item_ids, created_at, message, response } = request;

  return (
    <CasePanel
      title="Refund Request"
      status={status}
      tone={TONES[status]}
      facts={[scriptNames(order, item_ids), REFUND_REASONS[reason], formatDateTime(created_at)]}
      actions={
        status === 'open' && (
          <>
            <Button variant="secondary" onClick={() => setDeciding('decline')}>
              Decline
            </Button>
            <Button onClick={() => setDeciding('approve')}>Approve</Button>
          </>
        )
      }
    >
      {message && <Quote by="The buyer wrote">{message}</Quote>}
      {response && <Quote by="You answered">{response}</Quote>}
      {deciding === 'approve' && <RefundDialog order={order} request={request} onClose={close} />}
      {deciding === 'decline' && <DeclineDialog requestId={request.id} onClose={close} />}
    </CasePanel>
  );
}
