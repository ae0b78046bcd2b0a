import { type ReactNode, useState } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import type { OrderStatus } from '#domain/orders/order.ts';
import { api } from '#web/api/client.ts';
import { useWrite } from '../kit/use-write.ts';
import { MarkRefundedDialog } from './mark-refunded-dialog.tsx';

export const STATUS_UPDATED = 'Payment status successfully updated!';
export const STATUS_NOT_UPDATED = 'Failed to update payment status. Please try again later.';

export interface StatusChange {
  choose: (id: string, status: OrderStatus) => void;
  isSaving: (id: string) => boolean;
  /** To be drawn once on the screen. */
  dialog: ReactNode;
}

/** Sets a status at once, except that "Refunded" first offers to return what can be returned. */
export function useStatusChange(
  onUpdated: () => void,
  onFailed: (error: unknown) => void,
): StatusChange {
  const [offer, setOffer] = useState<AdminPurchase | null>(null);

  const change = useWrite(async ({ id, status }: { id: string; status: OrderStatus }) => {
    if (status === 'refunded') {
      const order = await api('GET /admin/purchases/{id}', { params: { id } });
      if (order.refundable_amount > 0) return order;
    }
    await api('PUT /admin/purchases/{id}/status', { params: { id }, body: { status } });
    return null;
  });

  return {
    choose(id, status) {
      change
        .mutateAsync({ id, status })
        .then((refundable) => (refundable ? setOffer(refundable) : onUpdated()), onFailed);
    },
    isSaving: (id) => change.isPending && change.variables.id === id,
    dialog: offer && <MarkRefundedDialog order={offer} onClose={() => setOffer(null)} />,
  };
}
