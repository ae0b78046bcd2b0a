import { Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import { Button, type ButtonLook } from '#web/ui/button.tsx';
import { RefundDialog } from './refund-dialog.tsx';
import { refundOptions } from './refund-options.ts';

interface RequestRefundProps extends ButtonLook {
  order: Purchase;
  onRequested: () => void;
}

/** Draws nothing for an order that the refund policy does not cover. */
export function RequestRefund(props: RequestRefundProps): ReactElement | null {
  const { order, onRequested, ...look } = props;
  const [now] = useState(Date.now);
  const [isOpen, setIsOpen] = useState(false);
  const options = refundOptions(order, now);
  if (!options) return null;

  return (
    <>
      <Button {...look} onClick={() => setIsOpen(true)}>
        <Undo2 />
        Request Refund
      </Button>
      {isOpen && (
        <RefundDialog
          order={order}
          options={options}
          onClose={() => setIsOpen(false)}
          onSent={() => {
            setIsOpen(false);
            onRequested();
          }}
        />
      )}
    </>
  );
}
