import type { ReactElement } from 'react';
import { orderNumber } from '#domain/orders/order-number.ts';
import { Amount } from '../orders/amounts.tsx';
import { StatusBadge } from '../orders/order-status.tsx';
import type { Confirmation } from './hosted-provider.ts';

export function OutcomeFacts({ order }: { order: Confirmation }): ReactElement {
  return (
    <section className="rounded-lg border">
      <h2 className="flex h-12 items-center border-b px-4 font-semibold">Order Details</h2>
      <dl className="divide-y *:flex *:h-12 *:items-center *:justify-between *:px-4">
        <div>
          <dt className="text-muted">Order ID</dt>
          <dd className="font-mono">#{orderNumber(order.id)}</dd>
        </div>
        <div>
          <dt className="text-muted">Status</dt>
          <dd>
            <StatusBadge status={order.status} />
          </dd>
        </div>
        <div>
          <dt className="text-muted">Total</dt>
          <dd className="text-base font-semibold">
            <Amount value={order.total} currency={order.currency} />
          </dd>
        </div>
      </dl>
    </section>
  );
}
