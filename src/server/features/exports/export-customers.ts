import * as z from 'zod/mini';
import { currencies, toDecimal } from '#domain/money/money.ts';
import type { Cell } from '../../platform/files/csv.ts';
import type { Services } from '../../platform/services.ts';
import { csvPart, type CsvPart, momentCell } from './csv-part.ts';

const customerRow = z.object({
  cursor: z.string(),
  id: z.string(),
  username: z.string(),
  email: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  role: z.string(),
  status: z.string(),
  created_at: z.string(),
  email_verified_at: z.nullable(z.string()),
  last_login_at: z.nullable(z.string()),
  paid_orders: z.int(),
  spent: z.partialRecord(z.enum(currencies), z.int()),
});

type Customer = z.output<typeof customerRow>;

const COLUMNS: Record<string, (customer: Customer) => Cell> = {
  'Customer ID': (customer) => customer.id,
  Username: (customer) => customer.username,
  Email: (customer) => customer.email,
  'First name': (customer) => customer.first_name,
  'Last name': (customer) => customer.last_name,
  Role: (customer) => customer.role,
  Status: (customer) => customer.status,
  'Registered (UTC)': (customer) => momentCell(customer.created_at),
  'Email verified (UTC)': (customer) => momentCell(customer.email_verified_at),
  'Last login (UTC)': (customer) => momentCell(customer.last_login_at),
  'Paid orders': (customer) => customer.paid_orders,
  // A column for each, since amounts in different currencies cannot be added.
  ...Object.fromEntries(
    currencies.map((currency) => [
      `Net spent (${currency})`,
      (customer: Customer) => toDecimal(customer.spent[currency] ?? 0),
    ]),
  ),
};

export function exportCustomers({ db }: Services, after: string | undefined): Promise<CsvPart> {
  return csvPart(
    { columns: COLUMNS, read: (range) => db.ask('export_customers', range, z.array(customerRow)) },
    after,
  );
}
