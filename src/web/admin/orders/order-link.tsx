import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { orderNumber } from '#domain/orders/order-number.ts';

/** An order's number in a table. */
export function OrderLink({ id, suffix }: { id: string; suffix?: string }): ReactElement {
  return (
    <Link
      to="/admin/purchases/$id"
      params={{ id }}
      className="rounded font-mono text-xs/5 font-medium text-link hover:underline"
    >
      {orderNumber(id)}
      {suffix}
    </Link>
  );
}
