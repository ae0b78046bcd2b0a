import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { toDecimal } from '#domain/money/money.ts';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { discountRows } from '#domain/orders/savings.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Panel } from '#web/ui/panel.tsx';
import { Picture } from '#web/ui/picture.tsx';
import { type Column, DataTable } from '../../kit/data-table.tsx';
import { formatAmount } from '../../kit/format-figures.ts';
import { inWords } from '../labels.ts';

type Item = AdminPurchase['items'][number];

const TONES = { active: 'success', suspended: 'warning', revoked: 'neutral' } as const;

function ItemName({ item }: { item: Item }): ReactElement {
  return (
    <div className="flex items-center gap-3">
      <Picture
        src={item.package.thumbnail_url}
        alt=""
        sizes="64px"
        className="w-16 shrink-0 rounded-md"
      />
      {item.archived ? (
        <span className="truncate font-medium">{item.name}</span>
      ) : (
        <Link
          to="/admin/scripts/$id/edit"
          params={{ id: item.package.id }}
          className="truncate rounded font-medium hover:text-link"
        >
          {item.name}
        </Link>
      )}
      {item.refunded && <Badge tone="info">Refunded</Badge>}
    </div>
  );
}

function Licences({ item: { kind, licenses } }: { item: Item }): ReactElement {
  if (kind === 'adaptation') {
    return (
      <Link to="/admin/adaptations" className="inline-link">
        See Adaptations
      </Link>
    );
  }
  if (licenses.length === 0) return <span className="text-muted">No License</span>;
  return (
    <span className="flex items-center gap-x-2 @max-3xl:flex-wrap">
      {licenses.length} {licenses.length === 1 ? 'License' : 'Licenses'}
      {licenses.map(({ id, status }) => (
        <Badge key={id} tone={TONES[status]}>
          {inWords(status)}
        </Badge>
      ))}
    </span>
  );
}

export function OrderItems({ order }: { order: AdminPurchase }): ReactElement {
  const money = (amount: number): string => formatAmount(amount, order.currency);
  const columns: Column<Item>[] = [
    { header: 'Name', kind: 'main', cell: (item) => <ItemName item={item} /> },
    { header: 'Type', cell: ({ kind }) => inWords(kind) },
    { header: 'License', cell: (item) => <Licences item={item} /> },
    { header: 'Price', kind: 'figure', cell: ({ price }) => money(price) },
  ];
  const discounts = discountRows(order).map(
    ({ label, cents }) => [label, toDecimal(cents)] as const,
  );
  const totals = {
    ...Object.fromEntries(discounts),
    Subtotal: order.subtotal,
    Tax: order.tax,
    Total: order.total_amount,
  };

  return (
    <Panel
      flush
      title="Purchased Items"
      aria-label="Purchased Items"
      className="col-span-full *:last:rounded-t-none *:last:border-0"
    >
      <DataTable
        label="Purchased Items"
        columns={columns}
        rows={order.items}
        empty={<p className="p-5 text-sm text-muted">No items found for this purchase</p>}
        footer={
          <dl className="space-y-1 border-t px-4 py-3 text-sm tabular-nums @3xl:pr-3">
            {Object.entries(totals).map(([label, amount]) => (
              <div
                key={label}
                className="ml-auto flex max-w-72 justify-between gap-4 last:font-semibold"
              >
                <dt className="min-w-0 wrap-anywhere">{label}</dt>
                <dd className="whitespace-nowrap">{money(amount)}</dd>
              </div>
            ))}
          </dl>
        }
      />
    </Panel>
  );
}
