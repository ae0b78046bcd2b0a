import * as z from 'zod/mini';
import { decimalAmount, emailAddress, requiredText, text, timestamp } from '../api/fields.ts';
import { MAXIMUM_AMOUNT_CENTS } from '../money/money.ts';
import { exportFormats, withheldReasons } from './read/types.ts';

export const SALES_PER_BATCH = 2000;
export const PRODUCTS_PER_BATCH = 25;

/** The script form's own, so that an imported draft can be saved from it. */
export const DRAFT_LIMITS = {
  name: 120,
  summary: 300,
  description: 100_000,
  category: 60,
  categories: 20,
};

const cents = z.int().check(z.gte(0), z.lte(MAXIMUM_AMOUNT_CENTS));
const productKey = requiredText('A product key', 400);
const scriptId = requiredText('A script id', 200);
/** `won` is paid, after a dispute. */
const saleStatus = z.enum(['paid', 'won', ...withheldReasons]);

export const importStart = z.object({
  file_name: requiredText('File name', 255),
  format: z.enum(exportFormats),
  /** Any digest of the contents. An unfinished import with the same one is taken up again. */
  fingerprint: requiredText('Fingerprint', 100),
  sales_total: z.int().check(z.gte(0), z.lte(100_000_000)),
});

export const importRecord = z.object({
  id: z.uuid(),
  file_name: z.string(),
  format: z.enum(exportFormats),
  scripts_created: z.int(),
  sales_total: z.int(),
  /** The offset of the next batch. */
  sales_done: z.int(),
  sales_added: z.int(),
  sales_changed: z.int(),
  created_at: timestamp,
  finished_at: z.nullable(timestamp),
});

/** A product's script, or null if it is skipped. */
export const settledProduct = z.object({ key: productKey, script_id: z.nullable(scriptId) });

export const importTargets = z.object({
  /** Archived ones come last. */
  scripts: z.array(z.object({ id: z.string(), name: z.string(), archived: z.boolean() })),
  /** As earlier imports settled them. */
  products: z.array(settledProduct),
});

const productDraft = z.object({
  name: requiredText('Product name', DRAFT_LIMITS.name),
  slug: z.nullable(text('Slug', 200)),
  price_cents: cents,
  /** This and the description are plain text or HTML. */
  summary: text('Summary', DRAFT_LIMITS.description),
  description: text('Description', DRAFT_LIMITS.description),
  categories: z
    .array(requiredText('Category name', DRAFT_LIMITS.category))
    .check(z.maxLength(DRAFT_LIMITS.categories)),
});

/** With a draft, a script is created, unless an import has given the product one already. */
export const sentProduct = z.extend(settledProduct, { draft: z.optional(productDraft) });

export const sentSale = z.object({
  /** The same in every export of that sale. */
  key: requiredText('A sale key', 2000),
  email: emailAddress(),
  product_key: productKey,
  script_id: scriptId,
  amount_cents: cents,
  currency: z.nullable(text('Currency', 3)),
  sold_at: timestamp.check(z.regex(/^(?!0000)/, 'The date of a sale is not valid')),
  status: saleStatus,
});

/** Its script is null while that is still to be created. */
export const previewedSale = z.extend(sentSale, { script_id: z.nullable(scriptId) });

/**
 * `changed` has a new status, script, amount or day. `outdated` contradicts a later status, `conflict` was
 * imported for another address, and `erased` was a buyer's whose data has been erased.
 */
export const saleOutcome = z.enum(['new', 'changed', 'known', 'outdated', 'conflict', 'erased']);

export const pastSale = z.object({
  id: z.string(),
  source: z.enum(exportFormats),
  email: z.string(),
  script_id: z.string(),
  script_name: z.string(),
  amount: decimalAmount,
  currency: z.nullable(z.string()),
  sold_at: timestamp,
  status: saleStatus,
  /** The seller revoked its licence. */
  withheld: z.boolean(),
  /** Null until someone proves the address. */
  owner: z.nullable(z.object({ id: z.uuid(), username: z.string() })),
});

type ImportStart = z.output<typeof importStart>;
export type ImportRecord = z.output<typeof importRecord>;
export type ImportTargets = z.output<typeof importTargets>;
type SettledProduct = z.output<typeof settledProduct>;
export type ProductDraft = z.output<typeof productDraft>;
export type SentProduct = z.output<typeof sentProduct>;
export type SentSale = z.output<typeof sentSale>;
export type PreviewedSale = z.output<typeof previewedSale>;
export type SaleOutcome = z.output<typeof saleOutcome>;
export type SaleStatus = z.output<typeof saleStatus>;
export type PastSale = z.output<typeof pastSale>;

/** The store as an import sees it: the API from a browser, the database from the terminal. */
export interface Destination {
  readTargets(): Promise<ImportTargets>;
  previewSales(sales: PreviewedSale[]): Promise<SaleOutcome[]>;
  begin(start: ImportStart): Promise<ImportRecord>;
  saveProducts(id: string, products: SentProduct[]): Promise<SettledProduct[]>;
  saveSales(id: string, offset: number, sales: SentSale[]): Promise<ImportRecord>;
  /** Whether a failed call may succeed when it is repeated, which is safe for all of them. */
  isTransient(error: unknown): boolean;
}
