import type { ReactElement } from 'react';
import { formatMoney, toCents } from '#domain/money/money.ts';
import type { PaymentMethod, Purchase } from '#domain/orders/order.ts';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { Totals } from './amounts.tsx';
import { InvoiceButton } from './invoice-button.tsx';

const METHOD_NAMES: Record<PaymentMethod, string> = {
  stripe: 'Card, through Stripe',
  paypal: 'PayPal',
  free: 'Free order',
};

function Fact(props: { name: string; value: string | null; isId?: boolean }): ReactElement | null {
  if (!props.value) return null;
  return (
    <div>
      <dt className="text-muted">{props.name}</dt>
      <dd className={props.isId ? 'mt-1 font-mono text-xs break-all select-all' : 'mt-0.5'}>
        {props.value}
      </dd>
    </div>
  );
}

export function OrderFacts({ order }: { order: Purchase }): ReactElement {
  return (
    <Panel title="Order Summary">
      <Totals
        {...order}
        total={order.total_amount}
        taxRate={order.tax_rate}
        taxIncluded={order.tax_included}
        reverseCharge={order.reverse_charge}
      />
      <dl className="mt-5 space-y-4 border-t pt-5 text-sm">
        <Fact
          name="Refunded"
          value={
            order.refunded_amount > 0
              ? formatMoney(toCents(order.refunded_amount), order.currency)
              : null
          }
        />
        <Fact name="Placed" value={formatDateTime(order.created_at)} />
        <Fact name="Completed on" value={order.paid_at && formatDateTime(order.paid_at)} />
        <Fact name="Payment Method" value={METHOD_NAMES[order.payment_method]} />
        <Fact name="Order ID" value={order.id} isId />
        <Fact name="Transaction ID" value={order.transaction_id} isId />
      </dl>
      <div className="mt-5 grid gap-2 border-t pt-5 empty:hidden">
        {order.invoices.map((invoice) => (
          <InvoiceButton key={invoice.id} invoice={invoice} variant="secondary" />
        ))}
      </div>
    </Panel>
  );
}
