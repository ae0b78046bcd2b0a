import { Download } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import type { Purchase } from '#domain/orders/order.ts';
import { Alert } from '#web/ui/alert.tsx';
import { Button } from '#web/ui/button.tsx';
import { formatDate } from '#web/ui/format-date.ts';
import { Picture } from '#web/ui/picture.tsx';
import { AdaptationStatus } from '../adaptations/adaptation-status.tsx';
import { refreshStandings } from '../updates/standings.ts';
import { Amount } from './amounts.tsx';
import { downloadPurchasedItem } from './download.ts';
import { OwnerTools } from './owner-tools.tsx';

interface ItemProps {
  order: Purchase;
  item: Purchase['items'][number];
}

function whyNoDownload({ order, item }: ItemProps): string {
  if (order.payment_status !== 'completed') return 'Download available after payment is completed';
  if (item.refunded) return 'This script was refunded';
  return order.disputed
    ? 'On hold while the payment is disputed'
    : 'The licence for this script has ended';
}

function ItemAction({ order, item, nameId }: ItemProps & { nameId: string }): ReactElement | null {
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    setBusy(true);
    await downloadPurchasedItem(order.id, item.id);
    setBusy(false);
    await refreshStandings();
  }

  if (item.downloadable) {
    return (
      <Button
        busy={busy}
        aria-describedby={nameId}
        className="max-sm:w-full"
        onClick={() => void download()}
      >
        {!busy && <Download />}
        Download Script
      </Button>
    );
  }
  if (order.payment_status === 'uncompleted') return null;
  return (
    <p className="text-sm text-muted max-sm:w-full sm:max-w-48 sm:text-right">
      {whyNoDownload({ order, item })}
    </p>
  );
}

function OrderItem({ order, item, onStale }: ItemProps & { onStale: () => void }): ReactElement {
  const nameId = useId();
  const script = item.package;
  const name = script.name || 'Script Package';
  return (
    <li className="flex flex-wrap items-center gap-4 p-4 sm:px-5">
      <Picture
        src={script.thumbnail_url ?? script.image_url}
        alt=""
        sizes="128px"
        className="w-24 shrink-0 rounded-lg border sm:w-32"
      />
      <div className="min-w-0 flex-1">
        <h3 id={nameId} className="font-medium">
          {script.listed ? (
            <a href={`/packages/${script.id}`} className="underline-offset-4 hover:underline">
              {name}
            </a>
          ) : (
            name
          )}
        </h3>
        <p className="mt-1 flex flex-wrap items-baseline gap-x-3 text-sm text-muted">
          {item.kind === 'script' && (
            <span className="font-mono text-xs">v{script.version || '1.0.0'}</span>
          )}
          <Amount value={item.price} currency={order.currency} />
          <time dateTime={item.created_at}>{formatDate(item.created_at)}</time>
        </p>
      </div>
      {item.kind === 'adaptation' ? (
        <AdaptationStatus
          key={order.payment_status}
          id={item.id}
          nameId={nameId}
          onStale={onStale}
        />
      ) : (
        <ItemAction order={order} item={item} nameId={nameId} />
      )}
      {item.downloadable && <OwnerTools script={script} nameId={nameId} />}
    </li>
  );
}

export function OrderItems(props: { order: Purchase; onStale: () => void }): ReactElement {
  const { order, onStale } = props;
  if (order.items.length === 0) {
    return (
      <Alert tone="warning" className="m-4 sm:mx-5">
        {order.payment_status === 'uncompleted'
          ? 'This order is waiting for its payment. Complete it to get your scripts.'
          : 'No items found in this order. This might be a system error.'}
      </Alert>
    );
  }
  return (
    <ul className="divide-y">
      {order.items.map((item) => (
        <OrderItem key={item.id} order={order} item={item} onStale={onStale} />
      ))}
    </ul>
  );
}
