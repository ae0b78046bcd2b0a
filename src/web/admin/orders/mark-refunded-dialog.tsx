import { type ReactElement, useState } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { apiReply } from '#web/api/client.ts';
import { RadioCards } from '../kit/radio-cards.tsx';
import { ActionDialog } from './action-dialog.tsx';
import { formatAmount } from '../kit/format-figures.ts';
import { METHOD_NAMES } from './labels.ts';

interface MarkRefundedDialogProps {
  order: AdminPurchase;
  onClose: () => void;
}

export function MarkRefundedDialog({ order, onClose }: MarkRefundedDialogProps): ReactElement {
  const [way, setWay] = useState<'refund' | 'mark'>('refund');
  const params = { id: order.id };
  const amount = formatAmount(order.refundable_amount, order.currency);

  return (
    <ActionDialog
      title={`Refund order ${orderNumber(order.id)}?`}
      description="A status moves no money by itself. The buyer's licences end either way."
      confirmLabel={way === 'refund' ? `Refund ${amount}` : 'Mark as Refunded'}
      act={() =>
        way === 'refund'
          ? apiReply('POST /admin/purchases/{id}/refunds', { params, body: {} })
          : apiReply('PUT /admin/purchases/{id}/status', { params, body: { status: 'refunded' } })
      }
      onClose={onClose}
    >
      <RadioCards
        label="How to refund"
        value={way}
        onChange={setWay}
        choices={[
          {
            value: 'refund',
            label: `Return ${amount} through ${METHOD_NAMES[order.payment_method]}`,
            description: 'This cannot be undone.',
          },
          {
            value: 'mark',
            label: 'Only change the status',
            description: 'Nothing is sent to the buyer, and the sale stays in your figures.',
          },
        ]}
      />
    </ActionDialog>
  );
}
