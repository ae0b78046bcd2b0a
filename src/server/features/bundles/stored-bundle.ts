import * as z from 'zod/mini';
import type { BundleOffer } from '#domain/bundles/bundle-price.ts';
import {
  type AdminBundle,
  adminBundle,
  type Bundle,
  type BundleMember,
} from '#domain/bundles/bundle.ts';
import { scriptStatuses } from '#domain/catalogue/script.ts';
import { toDecimal } from '#domain/money/money.ts';
import { storeSale } from '#domain/sales/store-sale.ts';
import type { Services } from '../../platform/services.ts';

const storedMember = z.object({
  id: z.string(),
  name: z.string(),
  short_description: z.string(),
  status: z.enum(scriptStatuses),
  thumbnail_key: z.nullable(z.string()),
  price: z.int(),
  sale_price: z.nullable(z.int()),
  sale_starts_at: z.nullable(z.string()),
  sale_ends_at: z.nullable(z.string()),
  store_sale: z.nullable(storeSale),
});

export const storedBundle = z.extend(adminBundle, {
  price: z.int(),
  scripts: z.array(storedMember),
});

export const storedBundleOffer = z.extend(storedBundle, { owned: z.array(z.string()) });

type StoredBundle = z.output<typeof storedBundle>;

function toMember({ storage }: Services, stored: z.output<typeof storedMember>): BundleMember {
  return {
    id: stored.id,
    name: stored.name,
    short_description: stored.short_description,
    thumbnail_url: stored.thumbnail_key && storage.publicUrl(stored.thumbnail_key),
    price: toDecimal(stored.price),
    sale_price: stored.sale_price === null ? null : toDecimal(stored.sale_price),
    sale_start_date: stored.sale_starts_at,
    sale_end_date: stored.sale_ends_at,
    store_sale: stored.store_sale,
  };
}

export function toBundle(services: Services, stored: StoredBundle): Bundle {
  return {
    id: stored.id,
    name: stored.name,
    description: stored.description,
    price: toDecimal(stored.price),
    scripts: stored.scripts.map((member) => toMember(services, member)),
  };
}

export function toBundleOffer(
  services: Services,
  stored: z.output<typeof storedBundleOffer>,
): BundleOffer {
  return { ...toBundle(services, stored), owned: stored.owned };
}

export function toAdminBundle(services: Services, stored: StoredBundle): AdminBundle {
  return {
    ...stored,
    price: toDecimal(stored.price),
    scripts: stored.scripts.map((member) => ({
      ...toMember(services, member),
      status: member.status,
    })),
  };
}
