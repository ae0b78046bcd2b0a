import { type LucideIcon, Mail, RefreshCw, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { apiReply } from '#web/api/client.ts';
import { Button } from '#web/ui/button.tsx';
import { toastFailure, toastSuccess } from '../../kit/toast.ts';
import { useWrite } from '../../kit/use-write.ts';
import { RefundDialog } from './refund-dialog.tsx';

interface ActionButtonProps {
  icon: LucideIcon;
  label: string;
  failure: string;
  act: () => Promise<{ message: string }>;
}

function ActionButton({ icon: Icon, label, failure, act }: ActionButtonProps): ReactElement {
  const { mutate, isPending } = useWrite(act);
  return (
    <Button
      variant="secondary"
      busy={isPending}
      onClick={() =>
        mutate(undefined, {
          onSuccess: ({ message }) => toastSuccess(message),
          onError: (error) => toastFailure(error, failure),
        })
      }
    >
      {!isPending && <Icon />}
      {label}
    </Button>
  );
}

export function OrderActions({ order }: { order: AdminPurchase }): ReactElement {
  const [isRefunding, setRefunding] = useState(false);
  const params = { id: order.id };
  return (
    <>
      {order.payment_method !== 'free' && (
        <ActionButton
          icon={RefreshCw}
          label="Check with Provider"
          failure="The provider could not be asked"
          act={() => apiReply('POST /admin/purchases/{id}/reconcile', { params })}
        />
      )}
      {order.paid_at && order.billing_email && (
        <ActionButton
          icon={Mail}
          label="Resend Receipt"
          failure="The receipt could not be sent"
          act={() => apiReply('POST /admin/purchases/{id}/resend-receipt', { params })}
        />
      )}
      {order.refundable_amount > 0 && (
        <Button variant="secondary" onClick={() => setRefunding(true)}>
          <Undo2 />
          Refund
        </Button>
      )}
      {isRefunding && <RefundDialog order={order} onClose={() => setRefunding(false)} />}
    </>
  );
}
