import type { ReactElement, ReactNode } from 'react';
import type { AdminPurchase } from '#domain/orders/admin-order.ts';
import { saveFile } from '#web/api/save-file.ts';
import { Badge } from '#web/ui/badge.tsx';
import { formatDateTime } from '#web/ui/format-date.ts';
import { Panel } from '#web/ui/panel.tsx';
import { SaveFileButton } from '../../kit/save-file-button.tsx';
import { formatAmount } from '../../kit/format-figures.ts';
import { inWords } from '../labels.ts';
import { scriptNames } from './script-names.ts';

const TONES = {
  sending: 'warning',
  pending: 'warning',
  succeeded: 'success',
  failed: 'danger',
} as const;

const ORIGINS = {
  seller: '',
  provider: "Made in the provider's dashboard",
  duplicate: 'Paid twice',
};

interface Entry {
  id: string;
  name: string;
  facts: string[];
  aside: ReactNode;
}

function Records({ title, entries }: { title: string; entries: Entry[] }): ReactElement | null {
  if (entries.length === 0) return null;
  return (
    <Panel flush title={title} aria-label={title}>
      <ul className="divide-y px-5">
        {entries.map(({ id, name, facts, aside }) => (
          <li key={id} className="flex items-center justify-between gap-4 py-3">
            <div className="min-w-0 wrap-anywhere">
              <p className="text-sm font-medium tabular-nums">{name}</p>
              <p className="text-xs text-muted">{facts.filter(Boolean).join(' · ')}</p>
            </div>
            {aside}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function OrderRefunds({ order }: { order: AdminPurchase }): ReactElement {
  return (
    <Records
      title="Refunds"
      entries={order.refunds.map(({ id, amount, status, origin, item_ids, created_at }) => ({
        id,
        name: formatAmount(amount, order.currency),
        facts: [scriptNames(order, item_ids), ORIGINS[origin], formatDateTime(created_at)],
        aside: <Badge tone={TONES[status]}>{inWords(status)}</Badge>,
      }))}
    />
  );
}

export function OrderInvoices({ order }: { order: AdminPurchase }): ReactElement {
  return (
    <Records
      title="Invoices and Credit Notes"
      entries={order.invoices.map(({ id, kind, number, issued_at }) => ({
        id,
        name: `${inWords(kind)} ${number}`,
        facts: [formatDateTime(issued_at)],
        aside: (
          <SaveFileButton
            size="sm"
            aria-label={`Save ${number} as PDF`}
            save={() => saveFile('GET /invoices/{id}', { params: { id } })}
          >
            PDF
          </SaveFileButton>
        ),
      }))}
    />
  );
}
