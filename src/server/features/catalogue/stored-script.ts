import * as z from 'zod/mini';
import { priceAt } from '#domain/catalogue/pricing.ts';
import {
  type AdminScript,
  faqEntry,
  script,
  type Script,
  scriptStatuses,
  scriptSummary,
  type ScriptSummary,
} from '#domain/catalogue/script.ts';
import { toDecimal } from '#domain/money/money.ts';
import { ratingFields } from '#domain/reviews/review.ts';
import { truncate } from '#domain/text/truncate.ts';
import type { Services } from '../../platform/services.ts';

/** A list carries enough of each description to search, and not so much that it outgrows a reply. */
const SUMMARY_DESCRIPTION_LENGTH = 500;

export const storedSummary = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string(),
  short_description: z.string(),
  version: z.string(),
  needs: scriptSummary.shape.needs,
  price: z.int(),
  sale_price: z.nullable(z.int()),
  sale_starts_at: z.nullable(z.string()),
  sale_ends_at: z.nullable(z.string()),
  store_sale: scriptSummary.shape.store_sale,
  status: z.enum(scriptStatuses),
  is_featured: z.boolean(),
  thumbnail_key: z.nullable(z.string()),
  ...ratingFields,
  download_count: z.int(),
  categories: scriptSummary.shape.categories,
  created_at: z.string(),
  updated_at: z.string(),
});

export const storedScript = z.extend(storedSummary, {
  full_description: z.string(),
  installation_guide: z.string(),
  features: z.array(z.string()),
  requirements: z.array(z.string()),
  compatibility: z.array(z.string()),
  faq: z.array(faqEntry),
  video_url: z.nullable(z.string()),
  screenshot_keys: z.array(z.string()),
  file_name: z.nullable(z.string()),
  file_size: z.nullable(z.int()),
  install_order: script.shape.install_order,
  releases: script.shape.releases,
  latest_reviews: script.shape.latest_reviews,
  creator: z.nullable(z.string()),
});

export type StoredSummary = z.output<typeof storedSummary>;
export type StoredScript = z.output<typeof storedScript>;

export function toSummary({ storage }: Services, stored: StoredSummary): ScriptSummary {
  const picture = stored.thumbnail_key && storage.publicUrl(stored.thumbnail_key);
  const prices = {
    price: toDecimal(stored.price),
    sale_price: stored.sale_price === null ? null : toDecimal(stored.sale_price),
    sale_start_date: stored.sale_starts_at,
    sale_end_date: stored.sale_ends_at,
  };
  return {
    id: stored.id,
    name: stored.name,
    description: truncate(stored.description, SUMMARY_DESCRIPTION_LENGTH),
    short_description: stored.short_description,
    ...prices,
    sale_active: priceAt(prices, Date.now()).onSale,
    store_sale: stored.store_sale,
    thumbnail_url: picture,
    image_url: picture,
    version: stored.version,
    needs: stored.needs,
    rating: stored.rating,
    review_count: stored.review_count,
    reviews_revision: stored.reviews_revision,
    download_count: stored.download_count,
    categories: stored.categories,
    status: stored.status,
    is_published: stored.status === 'active',
    is_featured: stored.is_featured,
    created_at: stored.created_at,
    updated_at: stored.updated_at,
  };
}

export function toScript(services: Services, stored: StoredScript): Script {
  return {
    ...toSummary(services, stored),
    description: stored.description,
    full_description: stored.full_description,
    installation_guide: stored.installation_guide,
    additional_images: stored.screenshot_keys.map((key) => services.storage.publicUrl(key)),
    video_url: stored.video_url,
    features: stored.features,
    requirements: stored.requirements,
    compatibility: stored.compatibility,
    faq: stored.faq,
    file_size: stored.file_size,
    install_order: stored.install_order,
    releases: stored.releases,
    latest_reviews: stored.latest_reviews,
    created_by: stored.creator === null ? null : { username: stored.creator },
  };
}

export function toAdminSummary(services: Services, stored: StoredSummary): ScriptSummary {
  return { ...toSummary(services, stored), sale_active: stored.sale_price !== null };
}

export function toAdminScript(services: Services, stored: StoredScript): AdminScript {
  return {
    ...toScript(services, stored),
    sale_active: stored.sale_price !== null,
    documentation_url: stored.file_name && `/api/admin/scripts/${stored.id}/file`,
    file_name: stored.file_name,
  };
}
