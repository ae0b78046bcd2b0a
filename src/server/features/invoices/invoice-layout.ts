import * as z from 'zod/mini';
import { currencies, formatMoney } from '#domain/money/money.ts';
import { orderNumber } from '#domain/orders/order-number.ts';
import { invoiceKinds } from '#domain/orders/order.ts';
import { savingsOf } from '#domain/orders/savings.ts';
import { countryName } from '#domain/tax/countries.ts';
import type { PdfCell, PdfRow } from '../../platform/files/pdf.ts';

const nullableText = z.nullable(z.string());
const party = z.object({
  name: nullableText,
  address: nullableText,
  country: nullableText,
  vat_number: nullableText,
  email: nullableText,
});

export const storedInvoice = z.object({
  kind: z.enum(invoiceKinds),
  number: z.string(),
  order_id: z.uuid(),
  net: z.int(),
  tax: z.int(),
  issued_at: z.string(),
  document: z.object({
    seller: party,
    buyer: party,
    corrects: nullableText,
    currency: z.enum(currencies),
    rate: z.number(),
    reverse_charge: z.boolean(),
    lines: z.array(z.object({ name: z.string(), net: z.int(), tax: z.int() })),
    coupon_code: nullableText,
    discounts: z.array(
      z.object({ bundle_name: nullableText, bundle_discount: z.int(), coupon_discount: z.int() }),
    ),
  }),
});

type Invoice = z.output<typeof storedInvoice>;

const cell = (text: string, width: number): PdfCell => ({ text, width });
const figure = (text: string, width: number): PdfCell => ({ text, width, right: true });

function addressOf({ name, address, country, vat_number, email }: z.output<typeof party>): string {
  const lines = [
    name,
    address,
    country && countryName(country),
    email,
    vat_number && `VAT number: ${vat_number}`,
  ];
  return lines.filter(Boolean).join('\n');
}

function lineCells(name: string, ...figures: [string, string, string, string]): PdfCell[] {
  const [net, rate, tax, total] = figures;
  return [cell(name, 42), figure(net, 16), figure(rate, 12), figure(tax, 14), figure(total, 16)];
}

export function invoiceTitle({ kind, number }: Invoice): string {
  return `${kind === 'invoice' ? 'Invoice' : 'Credit note'} ${number}`;
}

export function invoiceRows(invoice: Invoice): PdfRow[] {
  const { seller, buyer, corrects, currency, reverse_charge, lines } = invoice.document;
  const money = (cents: number) => formatMoney(cents, currency);
  const rate = `${reverse_charge ? 0 : invoice.document.rate}%`;
  const sum = (label: string, cents: number) => [figure(label, 78), figure(money(cents), 22)];
  const facts = [
    `Date of issue and supply: ${invoice.issued_at.slice(0, 10)}`,
    `Order: ${orderNumber(invoice.order_id)}`,
    ...(corrects === null ? [] : [`Corrects invoice ${corrects}`]),
  ];
  const closing = [
    ...savingsOf(invoice.document.discounts, invoice.document.coupon_code).map(
      ({ label, cents }) => `${label}: ${money(cents)} off, included in the prices above.`,
    ),
    ...(reverse_charge ? ['Reverse charge: the recipient accounts for the VAT.'] : []),
    invoice.kind === 'invoice' ? 'Paid in full.' : 'Refunded to the original means of payment.',
  ];
  return [
    { cells: [cell(invoiceTitle(invoice), 100)], size: 18, bold: true },
    { cells: [cell(facts.join('\n'), 100)], spaceAbove: 8 },
    { cells: [cell('From', 50), cell('To', 50)], bold: true, spaceAbove: 24 },
    { cells: [cell(addressOf(seller), 50), cell(addressOf(buyer), 50)] },
    { cells: lineCells('Description', 'Net', 'Rate', 'Tax', 'Total'), bold: true, spaceAbove: 28 },
    ...lines.map(({ name, net, tax }) => ({
      cells: lineCells(name, money(net), rate, money(tax), money(net + tax)),
      ruleAbove: true,
    })),
    { cells: sum('Net', invoice.net), ruleAbove: true },
    { cells: sum('Tax', invoice.tax) },
    {
      cells: sum(`Total (${currency})`, invoice.net + invoice.tax),
      bold: true,
      size: 11,
      spaceAbove: 2,
    },
    { cells: [cell(closing.join('\n'), 100)], spaceAbove: 24 },
  ];
}
