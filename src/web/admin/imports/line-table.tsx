import type { ReactElement } from 'react';
import type { PreviewLine } from '#domain/imports/preview-import.ts';
import { toDecimal } from '#domain/money/money.ts';
import { formatDate } from '#web/ui/format-date.ts';
import type { Column } from '../kit/data-table.tsx';
import { formatForeignAmount } from './format-sale.ts';
import { PagedTable } from './paged-table.tsx';

const COLUMNS: Column<PreviewLine>[] = [
  { header: 'Row', cell: ({ row }) => <span className="tabular-nums">{row}</span> },
  { header: 'Date', cell: ({ sale }) => (sale ? formatDate(sale.date, 'UTC') : '–') },
  {
    header: 'Amount',
    kind: 'figure',
    cell: ({ sale }) => (sale ? formatForeignAmount(toDecimal(sale.amount), sale.currency) : '–'),
  },
  {
    header: 'Sale',
    kind: 'title',
    cell: ({ sale }) =>
      sale && (
        <div className="wrap-anywhere @3xl:w-60">
          <p className="font-medium">{sale.product}</p>
          <p className="text-muted">{sale.email}</p>
        </div>
      ),
  },
  {
    header: 'Why',
    kind: 'main',
    cell: ({ reason }) => <span className="wrap-anywhere">{reason}</span>,
  },
];

export function LineTable(props: { label: string; lines: PreviewLine[] }): ReactElement {
  return <PagedTable label={props.label} columns={COLUMNS} rows={props.lines} empty="No rows." />;
}
