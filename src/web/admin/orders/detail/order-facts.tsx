import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { countryName } from '#domain/tax/countries.ts';
import { formatDateTime } from '#web/ui/format-date.ts';
import { formatAmount } from '../../kit/format-figures.ts';
import { METHOD_NAMES } from '../labels.ts';
import { OrderStatusBadge } from '../order-status.tsx';
import { StatusMenu } from '../status-menu.tsx';
import type { StatusChange } from '../use-status-change.tsx';
import { FactPanel } from './fact-panel.tsx';

interface OrderProps {
  order: AdminPurchase;
}

const code = (text: string): ReactElement => <span className="font-mono text-xs">{text}</span>;

export function PurchaseFacts({
  order,
  statusChange,
}: OrderProps & { statusChange: StatusChange }): ReactElement {
  const ifAny = (amount: number) => amount > 0 && formatAmount(amount, order.currency);
  return (
    <FactPanel
      title="Purchase Information"
      facts={{
        Status: (
          <span className="-my-1 -mr-2 flex items-center gap-1">
            <OrderStatusBadge status={order.status} />
            <StatusMenu
              label="Change the payment status"
              status={order.status}
              busy={statusChange.isSaving(order.id)}
              onChoose={(status) => statusChange.choose(order.id, status)}
            />
          </span>
        ),
        'Transaction ID': order.transaction_id ? code(order.transaction_id) : 'N/A',
        'Date & Time': formatDateTime(order.created_at),
        'Total Amount': formatAmount(order.total_amount, order.currency),
        Refunded: ifAny(order.refunded_amount),
        'Charged Back': ifAny(order.charged_back),
        'Payment Method': METHOD_NAMES[order.payment_method],
      }}
    />
  );
}

export function CustomerFacts({ order }: OrderProps): ReactElement {
  const { user } = order;
  return (
    <FactPanel
      title="Customer Information"
      facts={{
        Customer: user ? (
          <Link
            to="/admin/users/$id"
            params={{ id: user.id }}
            className="rounded text-link hover:underline"
          >
            {user.username}
          </Link>
        ) : (
          'Unknown'
        ),
        Email: order.billing_email ?? user?.email,
        'Billing Name': order.billing_name,
        'Billing Address': order.billing_address && (
          <span className="whitespace-pre-line">{order.billing_address}</span>
        ),
        'IP Address': order.ip_address && code(order.ip_address),
      }}
    />
  );
}

function taxTreatment({ reverse_charge, tax_rate, tax_included }: AdminPurchase): string {
  if (reverse_charge) return 'Reverse charge';
  if (tax_rate === 0) return 'None';
  return `${tax_rate}%, ${tax_included ? 'included in' : 'added to'} the prices`;
}

export function TaxFacts({ order }: OrderProps): ReactElement {
  const { countries, consent } = order;
  const place = (country: string | null) =>
    country ? countryName(country) : <span className="font-normal text-muted">Not known</span>;

  return (
    <FactPanel
      title="Tax, Location and Consent"
      facts={{
        Tax: taxTreatment(order),
        'VAT Number': order.vat_number && code(order.vat_number),
        'Billing Country': place(countries.billing),
        'Country of IP Address': place(countries.ip),
        'Country of Payment': place(countries.payment),
        'Consent to Delivery': consent ? formatDateTime(consent.given_at) : 'Not recorded',
      }}
    >
      {consent && (
        <blockquote className="mb-3 border-l-2 pl-3 text-sm text-muted">{consent.text}</blockquote>
      )}
    </FactPanel>
  );
}
