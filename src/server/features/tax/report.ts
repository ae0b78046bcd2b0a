import * as z from 'zod/mini';
import { toDecimal } from '#domain/money/money.ts';
import { countryName } from '#domain/tax/countries.ts';
import { taxReportRow, type TaxReportRow } from '#domain/tax/endpoints.ts';
import { csvFile } from '../../platform/files/csv.ts';
import type { Services } from '../../platform/services.ts';

const rowsInCents = z.array(z.omit(taxReportRow, { total: true }));

const HEADER = [
  'Quarter',
  'Country code',
  'Country',
  'Currency',
  'Rate (%)',
  'Reverse charge',
  'Invoices',
  'Credit notes',
  'Net',
  'Tax',
  'Total',
  'Unconfirmed locations',
];

export async function readTaxReport({ db }: Services, year?: string): Promise<TaxReportRow[]> {
  const rows = await db.ask('tax_report', year ? { p_year: Number(year) } : {}, rowsInCents);
  return rows.map(({ net, tax, ...row }) => ({
    ...row,
    net: toDecimal(net),
    tax: toDecimal(tax),
    total: toDecimal(net + tax),
  }));
}

export function taxReportCsv(rows: TaxReportRow[]): string {
  return csvFile(
    HEADER,
    rows.map((row) => [
      row.quarter,
      row.country,
      row.country === null ? 'Unknown' : countryName(row.country),
      row.currency,
      row.rate,
      row.reverse_charge ? 'yes' : 'no',
      row.invoices,
      row.credit_notes,
      row.net,
      row.tax,
      row.total,
      row.unconfirmed_locations,
    ]),
  );
}
