import * as z from 'zod/mini';
import { bundle, type Bundle } from '../bundles/bundle.ts';
import { storeProfile, type StoreProfile } from '../store/store-profile.ts';
import { category, type Category, type Script, scriptSummary } from './script.ts';

/** Everything that the static pages are built from. */
export interface Storefront {
  /** Grows with every edit that shoppers can see. */
  revision: number;
  /** Epoch milliseconds; the first render uses it as "now", so that hydration matches. */
  builtAt: number;
  store: StoreProfile;
  categories: Category[];
  /** Active and coming-soon scripts, newest first. */
  scripts: Script[];
  /** Those on offer, newest first. */
  bundles: Bundle[];
  /** In cents. Null while adaptations are not offered. */
  adaptationPrice: number | null;
}

/** What changed for shoppers after a given revision. */
export const catalogueChanges = z.object({
  revision: z.int(),
  /** Null when nothing has changed. */
  store: z.nullable(storeProfile),
  /** Null when nothing has changed. */
  categories: z.nullable(z.array(category)),
  /** Every bundle on offer; null when nothing has changed. */
  bundles: z.nullable(z.array(bundle)),
  /** New and edited scripts. */
  scripts: z.array(scriptSummary),
  /** Ids of scripts that shoppers can no longer see. */
  withdrawn: z.array(z.string()),
});

export type CatalogueChanges = z.output<typeof catalogueChanges>;
