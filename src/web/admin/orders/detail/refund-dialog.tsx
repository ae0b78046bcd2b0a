import { type ReactElement, useId, useState } from 'react';
import { isAdaptation } from '#domain/adaptations/is-adaptation.ts';
import { formatMoney, sumCents, toCents } from '#domain/money/money.ts';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { apiReply } from '#web/api/client.ts';
import { Checkbox } from '#web/ui/field.tsx';
import { FieldGroup } from '../../kit/field-group.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { formatAmount } from '../../kit/format-figures.ts';
import { METHOD_NAMES } from '../labels.ts';

interface RefundDialogProps {
  order: AdminPurchase;
  /** The buyer's request that this refund approves, if any. */
  request?: AdminPurchase['refund_requests'][number];
  onClose: () => void;
}

export function RefundDialog({
  order: current,
  request,
  onClose,
}: RefundDialogProps): ReactElement {
  // What the seller confirms must not change under them when the order is read again.
  const [order] = useState(current);
  const items = order.items.filter(
    ({ id, refunded }) => !refunded && (request?.item_ids.includes(id) ?? true),
  );
  const [spared, setSpared] = useState<string[]>([]);
  const chosen = items.filter(({ id }) => !spared.includes(id));
  const cents = Math.min(
    sumCents(chosen.map(({ total }) => toCents(total))),
    toCents(order.refundable_amount),
  );
  const body = { itemIds: chosen.map(({ id }) => id) };
  const groupId = useId();

  return (
    <ActionDialog
      title={request ? 'Approve the Refund' : 'Refund This Order'}
      description={`${METHOD_NAMES[order.payment_method]} returns the money, and ${isAdaptation(order) ? 'the adaptation ends, but not the licence for its script' : 'the licences of the ticked scripts end'}. This cannot be undone.`}
      confirmLabel={`Refund ${formatMoney(cents, order.currency)}`}
      check={() => chosen.length > 0}
      act={() =>
        request
          ? apiReply('POST /admin/refund-requests/{id}/approve', {
              params: { id: request.id },
              body,
            })
          : apiReply('POST /admin/purchases/{id}/refunds', { params: { id: order.id }, body })
      }
      onClose={onClose}
    >
      <FieldGroup
        id={groupId}
        label="Scripts to refund"
        error={chosen.length === 0 ? 'Please choose at least one script' : undefined}
      >
        <ul className="divide-y rounded-lg border">
          {items.map(({ id, name, total }) => (
            <li key={id} className="flex items-center justify-between gap-4 px-3 py-2">
              <Checkbox
                label={name}
                className="min-w-0 wrap-anywhere"
                checked={!spared.includes(id)}
                onChange={({ target }) =>
                  setSpared(
                    target.checked ? spared.filter((other) => other !== id) : [...spared, id],
                  )
                }
              />
              <span className="tabular-nums">{formatAmount(total, order.currency)}</span>
            </li>
          ))}
        </ul>
      </FieldGroup>
    </ActionDialog>
  );
}
