import type { ReactElement } from 'react';
import { formatMoney, sumCents, toCents } from '#domain/money/money.ts';
import { countryName } from '#domain/tax/countries.ts';
import type { TaxReportRow } from '#domain/tax/endpoints.ts';
import { Badge } from '#web/ui/badge.tsx';
import { type Column, DataTable } from '../kit/data-table.tsx';
import { formatAmount } from '../kit/format-figures.ts';

function placeName({ country }: TaxReportRow): string {
  return country ? countryName(country) : 'Unknown';
}

function Place({ row }: { row: TaxReportRow }): ReactElement {
  return (
    <span className="flex flex-wrap items-center gap-x-2 gap-y-1 font-medium">
      {placeName(row)}
      {row.reverse_charge && <Badge tone="info">Reverse charge</Badge>}
      {row.unconfirmed_locations > 0 && (
        <Badge tone="warning">{row.unconfirmed_locations} unconfirmed</Badge>
      )}
    </span>
  );
}

const COLUMNS: Column<TaxReportRow>[] = [
  { header: 'Country', kind: 'main', cell: (row) => <Place row={row} /> },
  { header: 'Rate', kind: 'figure', cell: ({ rate }) => `${rate}%` },
  { header: 'Invoices', kind: 'figure', cell: (row) => row.invoices },
  { header: 'Credit Notes', kind: 'figure', cell: (row) => row.credit_notes },
  { header: 'Net', kind: 'figure', cell: (row) => formatAmount(row.net, row.currency) },
  { header: 'Tax', kind: 'figure', cell: (row) => formatAmount(row.tax, row.currency) },
  { header: 'Total', kind: 'figure', cell: (row) => formatAmount(row.total, row.currency) },
];

/** One sum for each currency, such as "$12.00 and €3.80". */
function taxCollected(rows: TaxReportRow[]): string {
  const sums = [...new Set(rows.map(({ currency }) => currency))].map((currency) => {
    const own = rows.filter((row) => row.currency === currency);
    return formatMoney(sumCents(own.map(({ tax }) => toCents(tax))), currency);
  });
  return new Intl.ListFormat('en').format(sums);
}

interface QuarterTableProps {
  /** Such as `2026-Q4`. */
  quarter: string;
  rows: TaxReportRow[];
}

export function QuarterTable({ quarter, rows }: QuarterTableProps): ReactElement {
  const title = quarter.split('-').reverse().join(' ');
  return (
    <section>
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="font-semibold">{title}</h2>
        <p className="text-sm text-muted">
          Tax collected:{' '}
          <span className="font-semibold text-ink tabular-nums">{taxCollected(rows)}</span>
        </p>
      </div>
      <DataTable
        label={`Tax in ${title}`}
        columns={COLUMNS}
        rows={rows
          .toSorted((a, b) => placeName(a).localeCompare(placeName(b), 'en'))
          .map((row, index) => ({ ...row, id: String(index) }))}
        empty={null}
      />
    </section>
  );
}
