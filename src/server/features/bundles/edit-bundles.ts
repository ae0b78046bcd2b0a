import { type BundleInput, INVALID_PRICE, MAX_BUNDLES } from '#domain/bundles/bundle-input.ts';
import type { AdminBundle } from '#domain/bundles/bundle.ts';
import { parseAmount } from '#domain/money/parse-amount.ts';
import { fieldError } from '../../platform/api-error.ts';
import { requireUuid } from '../../platform/http/validate.ts';
import type { Services } from '../../platform/services.ts';
import { storedBundle, toAdminBundle } from './stored-bundle.ts';

const NOT_FOUND = 'Bundle not found';

/** Without an id, it creates the bundle. */
export async function saveBundle(
  services: Services,
  input: BundleInput,
  id?: string,
): Promise<AdminBundle> {
  const price = parseAmount(input.price);
  if (price === null) throw fieldError('price', INVALID_PRICE);

  const args = {
    p_id: id === undefined ? undefined : requireUuid(id, NOT_FOUND),
    p_fields: {
      name: input.name,
      description: input.description ?? '',
      price,
      is_active: input.is_active ?? true,
      updated_at: input.base_updated_at ?? null,
      expected_currency: input.expected_currency ?? null,
    },
    p_script_ids: input.script_ids,
    p_max_bundles: MAX_BUNDLES,
  };
  return toAdminBundle(services, await services.db.ask('save_bundle', args, storedBundle));
}

export function deleteBundle({ db }: Services, id: string): Promise<void> {
  return db.run('delete_bundle', { p_id: requireUuid(id, NOT_FOUND) });
}
