import * as z from 'zod/mini';
import type { EndpointTable } from '../api/endpoint.ts';
import { decimalAmount, noData } from '../api/fields.ts';
import { currencies } from '../money/money.ts';
import { taxSettings } from './tax-settings.ts';

/** Invoices less credit notes, by the UTC quarter in which each was issued. */
export const taxReportRow = z.object({
  /** Such as `2026-Q4`. */
  quarter: z.string(),
  country: z.nullable(z.string()),
  currency: z.enum(currencies),
  rate: z.number(),
  reverse_charge: z.boolean(),
  invoices: z.int(),
  credit_notes: z.int(),
  net: decimalAmount,
  tax: decimalAmount,
  total: decimalAmount,
  /** Invoices whose country rests on one piece of evidence only. */
  unconfirmed_locations: z.int(),
});

export type TaxReportRow = z.output<typeof taxReportRow>;

const reportQuery = z.object({
  year: z.optional(z.string().check(z.regex(/^\d{4}$/, 'year must have four digits'))),
});

export const taxEndpoints = {
  'GET /admin/tax': {
    summary: "Read the tax settings, and each country's standard rate",
    access: 'admin',
    reply: z.object({ settings: taxSettings, standardRates: z.record(z.string(), z.number()) }),
  },
  'PUT /admin/tax': {
    summary: 'Replace the tax settings; orders already placed keep their tax',
    access: 'admin',
    body: taxSettings,
    reply: taxSettings,
  },
  'GET /admin/tax/report': {
    summary: 'Tax by quarter and country',
    access: 'admin',
    query: reportQuery,
    reply: z.array(taxReportRow),
  },
  'GET /admin/tax/report.csv': {
    summary: 'The tax report as a spreadsheet',
    access: 'admin',
    query: reportQuery,
    file: 'text/csv',
    reply: noData,
  },
  'GET /invoices/{id}': {
    summary: "An invoice or a credit note: one of the user's own, or any for an admin",
    access: 'user',
    file: 'application/pdf',
    reply: noData,
  },
} as const satisfies EndpointTable;
