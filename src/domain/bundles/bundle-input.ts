import * as z from 'zod/mini';
import { requiredText, text, timestamp } from '../api/fields.ts';
import { currencies } from '../money/money.ts';

/** They bound what every page may be sent, and the search for a cart's best bundles. */
export const MAX_BUNDLES = 50;
const MAX_BUNDLE_SCRIPTS = 30;

export const INVALID_PRICE = 'Please enter a valid price';

export const bundleInput = z.object({
  name: requiredText('Bundle name', 80),
  description: z.nullish(text('Description', 300)),
  /** A number, or a price as typed. */
  price: z.union([z.number(), text('A price', 30)], INVALID_PRICE),
  /** In the order in which shoppers see them. */
  script_ids: z.array(requiredText('A script id', 200), 'script_ids must be a list').check(
    z.minLength(2, 'Choose at least two scripts'),
    z.maxLength(MAX_BUNDLE_SCRIPTS, `Choose at most ${MAX_BUNDLE_SCRIPTS} scripts`),
    z.refine((ids) => new Set(ids).size === ids.length, 'Choose each script only once'),
  ),
  /** True when left out. */
  is_active: z.optional(z.boolean('is_active must be true or false')),
  /** The `updated_at` that the editor loaded. A save over a newer edit is refused. */
  base_updated_at: z.optional(timestamp),
  /** The currency that the editor showed. The save is refused if the store has another. */
  expected_currency: z.optional(z.enum(currencies)),
});

export type BundleInput = z.output<typeof bundleInput>;
