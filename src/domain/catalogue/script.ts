import * as z from 'zod/mini';
import { decimalAmount, timestamp } from '../api/fields.ts';
import { release } from '../releases/release.ts';
import { installOrder, needs } from '../resources/needs.ts';
import { ratingFields, reviewPage } from '../reviews/review.ts';
import { storeSale } from '../sales/store-sale.ts';

export const scriptStatuses = ['draft', 'active', 'inactive', 'coming_soon'] as const;
export type ScriptStatus = (typeof scriptStatuses)[number];

const categoryLabel = z.object({ id: z.uuid(), name: z.string(), slug: z.string() });

export const category = z.extend(categoryLabel, {
  description: z.string(),
  script_count: z.int(),
});

/** What a card needs. */
export const scriptSummary = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  short_description: z.string(),
  price: decimalAmount,
  /** Null unless a sale is switched on; the dates say when it applies. */
  sale_price: z.nullable(decimalAmount),
  /** For shoppers, whether the sale applied at the time of the reply; for admins, the switch. */
  sale_active: z.boolean(),
  sale_start_date: z.nullable(timestamp),
  sale_end_date: z.nullable(timestamp),
  /** Set while a store-wide sale runs or is planned. The better of the two sales applies. */
  store_sale: z.nullable(storeSale),
  thumbnail_url: z.nullable(z.string()),
  image_url: z.nullable(z.string()),
  version: z.string(),
  /** Of the current release; null when nothing is known. */
  needs: z.nullable(needs),
  ...ratingFields,
  download_count: z.int(),
  categories: z.array(categoryLabel),
  status: z.enum(scriptStatuses),
  is_published: z.boolean(),
  is_featured: z.boolean(),
  created_at: timestamp,
  updated_at: timestamp,
});

export const faqEntry = z.object({ question: z.string(), answer: z.string() });

export const script = z.extend(scriptSummary, {
  /** Sanitised HTML. */
  full_description: z.string(),
  /** Sanitised HTML. */
  installation_guide: z.string(),
  additional_images: z.array(z.string()),
  video_url: z.nullable(z.string()),
  features: z.array(z.string()),
  requirements: z.array(z.string()),
  compatibility: z.array(z.string()),
  faq: z.array(faqEntry),
  file_size: z.nullable(z.int()),
  /** Of the current release; null when its file was not inspected. */
  install_order: z.nullable(installOrder),
  /** The latest 20, newest first. */
  releases: z.array(release),
  latest_reviews: reviewPage,
  created_by: z.nullable(z.object({ username: z.string() })),
});

export const adminScript = z.extend(script, {
  /** The API path that downloads the current file; never a Storage URL. */
  documentation_url: z.nullable(z.string()),
  file_name: z.nullable(z.string()),
});

export type Category = z.output<typeof category>;
export type ScriptSummary = z.output<typeof scriptSummary>;
export type Script = z.output<typeof script>;
export type AdminScript = z.output<typeof adminScript>;
export type FaqEntry = z.output<typeof faqEntry>;
