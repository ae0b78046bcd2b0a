import type { Cents } from '../../money/money.ts';

export const exportFormats = [
  'gumroad-sales',
  'edd-orders',
  'edd-products',
  'woocommerce-products',
  'csv-sales',
  'csv-products',
] as const;
export type ExportFormat = (typeof exportFormats)[number];

/** What a column of an unrecognised file can hold, with the name that people see. */
export const fieldLabels = {
  email: 'E-mail',
  product: 'Product',
  amount: 'Amount or price',
  date: 'Date',
  time: 'Time of day',
  status: 'Status',
  refunded: 'Refunded',
  disputed: 'Charged back',
  test: 'Test sale',
  id: 'Id',
  buyer: "Buyer's name",
  currency: 'Currency',
  description: 'Description',
  categories: 'Categories',
} as const;
export type Field = keyof typeof fieldLabels;

/**
 * Columns by position, from 0, since headers can repeat. With `email` or `date` the file holds
 * sales, which need both and `product` and `amount`. Products need only the last two.
 */
export type Mapping = Partial<Record<Field, number>>;

/** The answers that a file may need, and the values that each takes. */
export const answerValues = {
  dateOrder: ['dmy', 'mdy', 'ymd'],
  decimalMark: ['point', 'comma'],
  productList: ['one', 'several'],
  unreadColumns: ['ignore'],
  encoding: ['windows-1252', 'windows-1250', 'windows-1251', 'shift_jis', 'gbk', 'big5', 'euc-kr'],
} as const;
export type Answers = { [Name in keyof typeof answerValues]?: (typeof answerValues)[Name][number] };

export interface ReadOptions extends Answers {
  /** The whole mapping. It replaces the guess, and the recognition of a known format. */
  mapping?: Mapping;
  /** Statuses that mean paid in this file, beyond the usual ones. */
  paidStatuses?: readonly string[];
}

/** Something that the file leaves open. Read it again with `{ [option]: choice.value }`. */
export interface Question {
  option: keyof Answers;
  row: number;
  column: string;
  value: string;
  message: string;
  choices: { value: string; label: string }[];
}

export interface ExportedProduct {
  row: number;
  name: string;
  price: Cents;
  salePrice: Cents | null;
  sourceId: string | null;
  slug: string | null;
  /** This and the description are as exported: plain text, or HTML that is not sanitised. */
  summary: string;
  description: string;
  categories: string[];
  published: boolean;
}

export const withheldReasons = ['refunded', 'disputed', 'test', 'unpaid'] as const;
export type Withheld = (typeof withheldReasons)[number];

/** One buyer and one product. An order of several products is several sales with one row. */
export interface ExportedSale {
  row: number;
  /**
   * Unique in the file, and the same in any other export of that sale. It may hold the buyer's
   * address, so store a digest of it.
   */
  key: string;
  email: string;
  buyer: string | null;
  product: string;
  amount: Cents;
  /** Three capitals, if the file says. It need not be one that this store supports. */
  currency: string | null;
  /** An ISO timestamp in UTC. */
  date: string;
  grants: boolean;
  withheld: Withheld | null;
  /** The file says that a dispute was won, which outranks an earlier export's open one. */
  disputeWon?: boolean;
}

export interface SkippedRow {
  /** As a spreadsheet numbers it. */
  row: number;
  reason: string;
}

export interface Found {
  products: ExportedProduct[];
  sales: ExportedSale[];
}

export interface Contents extends Found {
  skipped: SkippedRow[];
}

/** While `missing` or `questions` has an entry, the contents are empty. */
export interface Reading extends Contents {
  ok: true;
  format: ExportFormat;
  headers: string[];
  /** The first rows under the header, to show beside a choice of columns. */
  examples: string[][];
  /** The mapping that was given or guessed. Null for a recognised format. */
  mapping: Mapping | null;
  /** Fields that need a column: none fits, or several do. */
  missing: Field[];
  questions: Question[];
  /** Statuses whose rows were skipped as unknown. `paidStatuses` takes them. */
  unknownStatuses: string[];
  /** What was assumed, in sentences. */
  notes: string[];
}

export interface Refusal {
  ok: false;
  reason: string;
}
