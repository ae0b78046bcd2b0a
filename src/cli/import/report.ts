import type { Answers, Reading } from '#domain/imports/read/types.ts';
import { formatNames, statusNames } from '#domain/imports/wording.ts';
import { type Cents, toDecimal } from '#domain/money/money.ts';

const ROWS_SHOWN = 20;

const ANSWER_FLAGS: Record<keyof Answers, string> = {
  dateOrder: '--date-order',
  decimalMark: '--decimal-mark',
  productList: '--product-list',
  unreadColumns: '--unread-columns',
  encoding: '--encoding',
};

export function listColumns(headers: string[]): string {
  return `The columns are: ${headers.map((header, index) => `${index + 1} "${header}"`).join(', ')}.`;
}

/** What must be answered before the file can be read, each with the flag that answers it. */
export function describeOpenPoints({ missing, questions, headers }: Reading): string[] {
  const columns = missing.map(
    (field) => `No single column clearly holds the ${field}. Name it with --column ${field}=HEADER`,
  );
  const doubts = questions.flatMap(({ message, option, choices }) => [
    `${message} Add one of:`,
    ...choices.map(({ value, label }) => `  ${ANSWER_FLAGS[option]} ${value}  ${label}`),
  ]);
  return [...columns, ...(missing.length > 0 ? [listColumns(headers)] : []), ...doubts];
}

export function notesOn({ notes, unknownStatuses }: Reading): string[] {
  const hints = unknownStatuses.map(
    (status) => `If "${status}" means paid, add --paid-status "${status}".`,
  );
  return [...notes, ...hints];
}

/** Programs depend on these fields, so add to them but change none. */
export function toJson(reading: Reading): object {
  return {
    format: reading.format,
    products: reading.products.map((product) => ({
      name: product.name,
      price: toDecimal(product.price),
      sale_price: product.salePrice === null ? null : toDecimal(product.salePrice),
      categories: product.categories,
      published: product.published,
      row: product.row,
    })),
    sales: reading.sales.map((sale) => ({
      email: sale.email,
      product: sale.product,
      amount: toDecimal(sale.amount),
      date: sale.date.slice(0, 10),
      grants: sale.grants,
      withheld: sale.withheld,
      currency: sale.currency,
      sold_at: sale.date,
      row: sale.row,
    })),
    skipped: reading.skipped,
    notes: notesOn(reading),
  };
}

function section<Item>(title: string, items: Item[], line: (item: Item) => string): string[] {
  if (items.length === 0) return [];
  const hidden = items.length - ROWS_SHOWN;
  return [
    '',
    `${title} (${items.length})`,
    ...items.slice(0, ROWS_SHOWN).map((item) => `  ${line(item)}`),
    ...(hidden > 0 ? [`  and ${hidden} more, which --json lists`] : []),
  ];
}

export function describe(reading: Reading): string {
  const money = (cents: Cents): string => toDecimal(cents).toFixed(2).padStart(9);
  return [
    formatNames[reading.format],
    ...notesOn(reading),
    ...section('Products', reading.products, ({ name, price }) => `${money(price)}  ${name}`),
    ...section('Sales', reading.sales, ({ date, amount, email, product, withheld }) => {
      const outcome = withheld ? `  (${statusNames[withheld]}: grants nothing)` : '';
      return `${date.slice(0, 10)}${money(amount)}  ${email}  ${product}${outcome}`;
    }),
    ...section('Skipped', reading.skipped, ({ row, reason }) => `Row ${row}: ${reason}`),
    '',
    'This was a dry run: nothing was imported.',
  ].join('\n');
}
